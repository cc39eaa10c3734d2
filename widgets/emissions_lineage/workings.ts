import {
  formatValue,
  unitLabel,
  unitOf,
  type Category,
  type Mark,
  type QueryResult,
} from 'tessera-esg/registry';
import { categoriesOf, markOf } from '../kit/results';
import { nameOf } from './queries';

interface Origin {
  name: string;
  set: string;
}

/** One true statement about part of a source. */
export interface Working {
  kind: 'product' | 'reported' | 'perRecord' | 'noFactor' | 'unfitFactor';
  indicator: string;
  activity?: string;
  factor?: string;
  /** For a factor of the library: its name, and its source with year and version. */
  origin?: Origin;
  emissions?: string;
  /** Its records. Absent where they have no emissions. */
  mark?: Mark;
}

interface Entry {
  categories: Category[];
  indicator: string;
  factor: string | null;
  origin?: Origin;
  emissions: number | null;
  activity: number | null;
  unit: string | null;
}

/** The kinds of unit that emissions are usually worked out from. */
const EMITTING = ['energy', 'volume', 'mass', 'distance', 'passengerDistance', 'freight', 'nights'];

function entriesOf(factors: QueryResult): Entry[] {
  const names = factors.groupings.map(({ member }) => nameOf(member));
  if (!names.includes('factor')) return [];
  return factors.rows.map((row) => {
    const categories = categoriesOf(factors, row);
    const [name, set] = ['factorName', 'factorSet'].map(
      (one) => categories[names.indexOf(one)]?.value,
    );
    return {
      categories,
      indicator: categories[names.indexOf('kpi')]?.label ?? '',
      factor: categories[names.indexOf('factor')]?.value ?? null,
      origin: name && set ? { name, set } : undefined,
      emissions: row.values[0] ?? null,
      activity: row.values[1] ?? null,
      unit: row.units?.[1] ?? factors.measures[1]?.unit ?? null,
    };
  });
}

function converted(value: number, from: string | null, to: string | null): number | undefined {
  if (from === null || to === null) return value;
  const [own, wanted] = [unitOf(from), unitOf(to)];
  return own.kind === wanted.kind ? (value * Number(own.size)) / Number(wanted.size) : undefined;
}

/** The activity in the factor's own unit, if multiplying the two does give the emissions. */
function provenActivity(
  { factor, activity, unit, emissions }: Entry,
  shownIn: string | null,
): string | undefined {
  const [, figure, emitted = null, per = null] =
    /^(\S+) ([^/]+)(?:\/(.+))?$/.exec(factor ?? '') ?? [];
  const amount = activity === null ? undefined : converted(activity, unit, per);
  if (amount === undefined || emissions === null) return undefined;
  const product = converted(amount * Number(figure), emitted, shownIn);
  const holds =
    product !== undefined && Math.abs(product - emissions) <= Math.abs(emissions) * 1e-6;
  return holds ? formatValue(amount, per) : undefined;
}

function workingOf(entry: Entry, source: Category, shownIn: string | null): Working {
  const { indicator, categories, origin } = entry;
  const factor = entry.factor === null ? undefined : unitLabel(entry.factor);
  if (entry.emissions === null) {
    const activity = formatValue(entry.activity, entry.unit);
    return { kind: factor ? 'unfitFactor' : 'noFactor', indicator, activity, factor };
  }
  const emissions = formatValue(entry.emissions, shownIn);
  const mark = markOf(
    0,
    source.other && !categories[0]?.other ? categories : [source, ...categories.slice(1)],
  );
  if (!factor) return { kind: 'reported', indicator, emissions, mark };
  const activity = provenActivity(entry, shownIn);
  return {
    kind: activity ? 'product' : 'perRecord',
    indicator,
    activity,
    factor,
    origin,
    emissions,
    mark,
  };
}

/** A line for each factor of a source, largest first. `sources` says what Other leaves out. */
export function workingsOf(factors: QueryResult, source: Category, sources: Category[]): Working[] {
  const named = new Set(sources.filter(({ other }) => !other).map(({ value }) => value));
  const own = entriesOf(factors).filter(({ categories: [first] }) => {
    const folded = first?.other || !named.has(first?.value ?? null);
    return source.other ? folded : !folded && first?.value === source.value;
  });
  const emitting = new Set(
    own.flatMap(({ indicator, emissions }) => (emissions === null ? [] : indicator)),
  );
  return own
    .filter(
      (entry) => emitting.has(entry.indicator) && (entry.emissions ?? entry.activity) !== null,
    )
    .sort((a, b) => (b.emissions ?? -Number.MAX_VALUE) - (a.emissions ?? -Number.MAX_VALUE))
    .map((entry) => workingOf(entry, source, factors.measures[0]?.unit ?? null));
}

/** Indicators with physical activity that has no emissions, for want of a factor that fits. */
export function uncountedIn(factors: QueryResult): { name: string; partly: boolean }[] {
  const entries = entriesOf(factors);
  const counted = new Set(
    entries.flatMap(({ indicator, emissions }) => (emissions === null ? [] : indicator)),
  );
  const missing = entries.filter(
    ({ emissions, activity, unit, indicator }) =>
      emissions === null &&
      activity &&
      (counted.has(indicator) || (unit && EMITTING.includes(unitOf(unit).kind))),
  );
  return [...new Set(missing.map(({ indicator }) => indicator))].map((name) => ({
    name,
    partly: counted.has(name),
  }));
}
