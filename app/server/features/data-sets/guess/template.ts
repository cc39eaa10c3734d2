import { TEMPLATE_HEADINGS, type ColumnMapping } from '../../../../contract/data-set-mapping';
import { Refusal } from '../../../platform/errors';

type Use = Omit<ColumnMapping, 'heading'>;

const label = (field: ColumnMapping['field']): Use => ({ role: 'label', field });
const keyOf = (heading: string): string => heading.toLowerCase().replace(/[^a-z0-9]/g, '');

const USES = new Map<string, Use>(
  Object.entries<Use>({
    segment: label('segment'),
    date: { role: 'date', field: 'date' },
    sector: label('sector'),
    indicator: label('indicator'),
    indicatorcode: label('indicator_code'),
    category: label('category'),
    subcategory: label('sub_category'),
    company: label('company'),
    department: label('department'),
    location: label('location'),
    datatype: label('data_type'),
    dataunit: label('unit'),
    data: { role: 'value' },
    comparisondata: { role: 'value', field: 'comparison_value' },
    comparisondataset: label('comparison_set'),
    comparisondatasetcode: label('comparison_set_code'),
    emissionfactoraggregatedid: label('factor_id'),
    emissionfactor: { role: 'value', field: 'factor' },
    emissionfactorunit: label('factor_unit'),
    enddate: { role: 'date', field: 'end_date' },
    time: { role: 'date', field: 'time' },
    scope: label('scope'),
    target: { role: 'value', field: 'target' },
    gender: label('gender'),
    supplier: label('supplier'),
    // A corrected download of rejected rows can be uploaded as it is.
    rejectedrow: { role: 'ignored', reason: 'housekeeping' },
    rejectedbecause: { role: 'ignored', reason: 'housekeeping' },
  }),
);

/** What the template does with a column of this name. */
export function templateUse(heading: string): Use | undefined {
  return USES.get(keyOf(heading));
}

/** The columns of a file in the template, in any order and case; else undefined. */
export function templateColumns(headings: string[]): ColumnMapping[] | undefined {
  const keys = new Set(headings.map(keyOf));
  if (!TEMPLATE_HEADINGS.every((heading) => keys.has(keyOf(heading)))) return undefined;
  const repeated = headings.find((heading) => templateUse(/^(.*) \(2\)$/.exec(heading)?.[1] ?? ''));
  if (repeated) throw new Refusal(`Two columns are headed ${repeated.slice(0, -4)}. Remove one.`);
  return headings.map((heading) => ({ heading, ...(templateUse(heading) ?? { role: 'label' }) }));
}
