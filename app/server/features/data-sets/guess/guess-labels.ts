import { findUnit } from 'tessera-esg/registry';
import type { ColumnMapping, Field } from '../../../../contract/data-set-mapping';
import { CHOICES } from '../convert/row-details';
import { isMissing } from '../read/numbers';
import { textOf, type Cell } from '../read/table';
import type { Profile } from './profile';
import { takeBracketedUnit } from './split-heading';
import { templateUse } from './template';

/** For each field, the headings that suggest it, best first. */
const HEADINGS: [Field, ...RegExp[]][] = [
  ['unit', /^(units?|uom|units? of measure(ment)?|currency)$/],
  ['indicator', /^(indicator|kpi|metric|measure|parameter|variable)( name)?$/],
  [
    'location',
    /^(location|site|building|property|facility|premises|office|plant|store|branch|depot|campus)( name)?$/,
    /^(local authority|council|city|town|region|country)( name)?$/,
    /^(location|site|building|facility|store) (id|code|no|number|ref)$/,
  ],
  ['department', /^(department|dept|division|team|business unit|function)( name)?$/],
  ['company', /^(company|organi[sz]ation|entity|legal entity|subsidiary)( name)?$/],
  ['supplier', /^(supplier|vendor|payee)( name)?$/],
  ['gender', /^(gender|sex)$/],
  ['category', /^(expense|spend|waste|cost) (type|category|stream)$/],
];

const WHAT_IS_MEASURED =
  /^(utility|fuel|energy|resource|activity|commodity|source|emissions? source)( type| source)?$|^(type|item)$/;

const statesUnit = (text: string): boolean => takeBracketedUnit(text).unit !== undefined;

function fitsChoices(field: Field, { texts }: Pick<Profile, 'texts'>): boolean {
  if (field !== 'segment' && field !== 'scope' && field !== 'data_type' && field !== 'method')
    return true;
  return texts.every((text) => CHOICES[field].spellings.some(([spelling]) => spelling.test(text)));
}

/** A column headed Method says how the figures were come by, unless it holds something else, such as Landfill. */
export function withMethod(columns: ColumnMapping[], rows: Cell[][]): ColumnMapping[] {
  return columns.map((column, at) => {
    if (column.role !== 'label' || column.field || !/^method$/i.test(column.heading)) return column;
    const texts = rows.map((cells) => textOf(cells[at])).filter((text) => !isMissing(text));
    return texts.length > 0 && fitsChoices('method', { texts })
      ? { ...column, field: 'method' }
      : column;
  });
}

/** The label columns that feed a field of the template. The others stay attributes. */
export function guessLabels(profiles: Profile[], valuesAreNamed: boolean): Map<Profile, Field> {
  const fields = new Map<Profile, Field>();
  const take = (field: Field, test: (profile: Profile) => boolean): void => {
    const found = profiles.find((profile) => !fields.has(profile) && test(profile));
    if (found && ![...fields.values()].includes(field)) fields.set(found, field);
  };
  for (const profile of profiles) {
    const { role, field } = templateUse(profile.heading) ?? {};
    if (role === 'label' && field && fitsChoices(field, profile)) {
      take(field, (each) => each === profile);
    }
  }
  for (const [field, ...patterns] of HEADINGS) {
    for (const pattern of patterns) take(field, ({ words }) => pattern.test(words));
  }
  take('unit', ({ texts }) => texts.every((text) => text.length > 1 && findUnit(text)));
  if (valuesAreNamed) return fields;

  take('indicator', ({ words }) => WHAT_IS_MEASURED.test(words));
  take('indicator', ({ texts }) => texts.filter(statesUnit).length > texts.length / 2);
  // Where units differ from row to row, the label that decides the unit says what is measured.
  const units = [...fields].find(([, field]) => field === 'unit')?.[0];
  if (units && units.distinct > 1) {
    take('indicator', ({ texts, distinct }) => {
      const pairs = new Set(texts.map((text, row) => `${text}\n${units.texts[row]}`));
      return texts.length === units.texts.length && pairs.size === distinct && distinct <= 200;
    });
  }
  const codes = [...fields].find(([, field]) => field === 'indicator_code')?.[0];
  if (codes && ![...fields.values()].includes('indicator')) fields.set(codes, 'indicator');
  // Rows with no heading may be different things, which must not be added together.
  take('indicator', ({ words, kind }) => words === 'column 1' && kind === 'text');
  return fields;
}
