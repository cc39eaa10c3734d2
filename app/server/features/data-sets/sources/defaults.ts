import { fiscalYearStartOf, monthStart, shiftDays, shiftMonths } from 'tessera-esg/registry';
import type {
  DefaultTemplate,
  TemplateOption,
  TemplatePicks,
  TemplateType,
} from '../../../../contract/data-set-sources';
import type { Actor } from '../../../platform/actor';
import type { Services } from '../../../platform/services';
import { calendarOf } from '../../accounts';
import { loadIndicators } from '../../catalogue';
import { metaFor } from './meta';
import { templateIndicators, type TemplateIndicator } from './template-indicators';

export interface Defaults {
  type: TemplateType;
  picks: Required<Omit<TemplatePicks, 'indicators'>>;
  indicators: TemplateIndicator[];
}

/** With more, whoever fills a template in is unlikely to answer for them all. */
const MOST_PLACES_OFFERED = 20;

/** The organisation's current year, for the places that the user has. */
export async function defaultsFor(
  services: Services,
  actor: Actor,
  type: TemplateType,
): Promise<Defaults> {
  const { today, fiscalYearStart } = calendarOf(services, actor);
  const from = monthStart(fiscalYearStartOf(today, fiscalYearStart));
  const { places, restrictedBy } = await metaFor(services, actor);
  const listed = (names: string[]): string =>
    names.length > MOST_PLACES_OFFERED ? '' : names.join('\n');
  const hasOneCompany = places.company.length === 1 || restrictedBy.includes('company');
  return {
    type,
    picks: {
      from,
      to: shiftDays(shiftMonths(from, 12), -1),
      frequency: type === 'social' ? 'quarter' : 'month',
      company: hasOneCompany ? (places.company[0] ?? '') : '',
      location: listed(places.location),
      department: restrictedBy.includes('department') ? listed(places.department) : '',
      format: 'xlsx',
    },
    indicators: templateIndicators(type, await loadIndicators(actor)),
  };
}

function option(
  name: string,
  label: string,
  fieldType: TemplateOption['fieldType'],
  value: string | undefined,
  more: Partial<TemplateOption> = {},
): TemplateOption {
  const type = value && value !== 'no' ? 'default' : 'non-default';
  return { name, label, fieldType, value: value ?? '', type, hidden: false, hint: '', ...more };
}

const choices = (labels: Record<string, string>): Partial<TemplateOption> => ({
  choices: Object.entries(labels).map(([value, label]) => ({ value, label })),
});
const FREQUENCIES = choices({ month: 'Month', quarter: 'Quarter', year: 'Year' });
const FORMATS = choices({ xlsx: 'Excel', csv: 'CSV' });

export function describeTemplate({ type, picks, indicators }: Defaults): DefaultTemplate {
  const hint = 'One on each line, or none';
  return {
    type,
    options: [
      option('segment', 'Segment', 'text', type, { hidden: true }),
      option('from', 'From', 'date', picks.from),
      option('to', 'To', 'date', picks.to),
      option('frequency', 'One figure for each', 'radio', picks.frequency, FREQUENCIES),
      option('company', 'Company', 'text', picks.company, { hint: 'Optional' }),
      option('location', 'Locations', 'text', picks.location, { hint }),
      option('department', 'Departments', 'text', picks.department, { hint }),
      option('format', 'File type', 'radio', picks.format, FORMATS),
      ...indicators.map(({ key, name, isDefault, hint: unit }) =>
        option(key, name, 'radio', isDefault ? 'yes' : 'no', { hint: unit }),
      ),
    ],
  };
}
