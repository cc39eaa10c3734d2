import { currencySign, unitOf } from 'tessera-esg/registry';
import type { ColumnMapping, Field } from '../../../../contract/data-set-mapping';
import { spansTwoYears } from '../read/fiscal-years';
import { markRepeats } from './find-repeats';
import type { Meters } from './guess-meters';
import { usageName } from './meter-readings';
import type { Profile } from './profile';
import { splitHeading } from './split-heading';
import { nameInTitle } from './title-name';

/** Headings that say how much, but not of what. */
const GENERIC =
  /^(value|data|amount|quantity|qty|consumption|usage|reading|actual|result|figure|total)?$/i;
export const MONEY = /\b(costs?|spend|spent|price|expenditure|revenue)\b/i;

export interface ValueContext {
  /** The fields that label columns feed. */
  fields: Set<Field>;
  /** The rows above the headings, the sheet's name and the file's. */
  titles: string[];
  /** The unit column holds currencies. */
  inCurrencies: boolean;
  /** Of money that states none. */
  currency: string;
  readings: Meters['readings'];
}

export const namesItself = ({ heading }: { heading: string }): boolean =>
  !GENERIC.test(splitHeading(heading).name);

const capitalised = (name: string): string =>
  /^[a-z]+\b/.test(name) ? name.charAt(0).toUpperCase() + name.slice(1) : name;

/** `GRID ELECTRICITY` is the Grid electricity of other files. `LPG` and `HVAC` stay. */
const calmed = (name: string): string =>
  name.replace(/\b([A-Z]{5,}|GAS|OIL|COST|FUEL|HEAT|GRID|USED?|OF)\b/g, (word) =>
    word.toLowerCase(),
  );

function fallbackName(
  unit: string | undefined,
  { fields, titles, inCurrencies }: ValueContext,
): string {
  const { kind } = unitOf(unit ?? '');
  if ((currencySign(unit ?? null) || inCurrencies) && fields.has('supplier')) return 'Spend';
  const title = usageName(nameInTitle(titles[0] ?? ''));
  return title || (['energy', 'emissions', 'distance'].includes(kind) ? kind : 'Value');
}

/** `Gas (kWh)` and `Gas (£)` are two indicators, so they need two names. */
function separateNames(columns: ColumnMapping[]): void {
  const keyOf = ({ indicator, period }: ColumnMapping): string => `${indicator}\n${period}`;
  const clashing = (): ColumnMapping[] =>
    columns.filter((a) => columns.some((b) => a !== b && keyOf(a) === keyOf(b)));
  for (const column of clashing()) {
    const noun = currencySign(column.unit ?? null) ? 'cost' : unitOf(column.unit ?? '').kind;
    if (noun === 'cost' || noun === 'emissions') {
      column.indicator = capitalised(`${column.indicator ?? ''} ${noun}`.trim());
    }
  }
  for (const column of clashing()) column.indicator = column.heading;
}

/** The mapping of the columns that hold figures. */
export function guessValues(profiles: Profile[], context: ValueContext): ColumnMapping[] {
  const { fields, titles, readings } = context;
  const titled = titles.map(splitHeading).find(({ unit }) => unit);
  const titleUnit = titled?.unit;
  const shouted = profiles.every(({ heading }) => !/[a-z]/.test(splitHeading(heading).name));
  const anyGeneric = !profiles.every(namesItself);
  const periods = profiles.flatMap(({ heading }) => splitHeading(heading).period ?? []);
  // Beside `2010/11`, `2011/12` is a year and not December.
  const fiscal = new Set(periods).size > 1 && periods.every(spansTwoYears);
  // Rows that have their own dates leave `2030 target` or `ISO 2001` as names.
  const byPeriod = !fields.has('date') && !fields.has('year_ending') && periods.length > 0;

  const measured = profiles.map((profile, index) => {
    const parts = splitHeading(profile.heading);
    const whole = byPeriod || !parts.period ? parts.name : `${parts.name} ${parts.period}`.trim();
    const spelt = shouted ? calmed(whole) : whole;
    const name = readings.has(profile) ? usageName(spelt) : spelt;
    const generic = GENERIC.test(name);
    const fromColumn = fields.has('unit') && (generic || (!anyGeneric && index === 0));
    const implied = MONEY.test(name) && !/\bper\b/i.test(name) ? context.currency : undefined;
    const assumed =
      profile.kind === 'yesNo' ? '' : (implied ?? (generic || byPeriod ? titleUnit : ''));
    const unit = parts.unit ?? (fromColumn ? undefined : (profile.cellUnit ?? assumed ?? ''));
    const scale = parts.scale ?? (!parts.unit && unit === titleUnit ? titled?.scale : undefined);
    const unnamed = generic && fields.has('indicator');
    const vague = !name || /^(value|data)$/i.test(name) || (generic && fields.has('supplier'));
    const column: ColumnMapping = {
      heading: profile.heading,
      role: 'value',
      indicator: unnamed ? undefined : capitalised(vague ? fallbackName(unit, context) : name),
      unit,
      ...(scale && { scale }),
      period: byPeriod ? parts.period?.replace(/^(?=\d)/, fiscal ? 'FY' : '') : parts.time,
      ...readings.get(profile),
    };
    return {
      column,
      name: name.toLowerCase(),
      numbers: profile.numbers.map((each) => each && each * (scale ?? 1)),
    };
  });

  const isReading = ({ cumulative, since }: ColumnMapping): boolean => Boolean(cumulative ?? since);
  markRepeats(measured.filter(({ column, numbers }) => numbers.length > 0 && !isReading(column)));
  const columns = measured.map(({ column }) => column);
  separateNames(columns.filter(({ role }) => role === 'value'));
  return columns;
}
