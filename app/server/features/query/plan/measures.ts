import type { Filter, Measure, ScopedMeasure } from 'tessera-esg/registry';
import { STANDARD_CODES, type Indicator } from '../../../../contract/catalogue';
import { queryMessages as messages } from '../../../../contract/query';
import { Refusal } from '../../../platform/errors';
import type { Basis } from '../../accounting';
import { floorAreaStreams, measuredSites, SQUARE_METRES } from '../ledger/floor-area';
import { isIn } from '../sql';
import type { Snapshot, Stream } from '../store/snapshot';
import { kindOf, TONNES } from './conversions';
import { nameOf } from './dimensions';
import { flatten, select, type Selection } from './filters';
import type { Clock } from './spans';

export interface MeasureMember {
  title: string;
  source:
    'value' | 'comparison_value' | 'target' | 'emissions' | 'activity' | 'floorArea' | 'count';
  /** It reads the ledger's lines, not the records as they stand. */
  basis?: Basis;
  /** It takes only records of this unit's kind, and is always shown in it. */
  unit?: string;
  filters?: Filter[];
  /** In a cube of facts: the one stream that it reads, or the two members that it divides. */
  stream?: number;
  sides?: [string, string];
}

const ofGender = (gender: string): Filter[] => [
  { member: 'esg.gender', operator: 'equals', values: [gender] },
];

export const MEASURES = new Map<string, MeasureMember>([
  ['esg.data', { title: 'Value', source: 'value' }],
  ['esg.refData', { title: 'Comparison', source: 'comparison_value' }],
  ['esg.target', { title: 'Target', source: 'target' }],
  ['esg.count', { title: 'Records', source: 'count' }],
  ['esg.male', { title: 'Male', source: 'value', filters: ofGender('male') }],
  ['esg.female', { title: 'Female', source: 'value', filters: ofGender('female') }],
  ['emissions.co2e', { title: 'Emissions', source: 'emissions', basis: 'location', unit: TONNES }],
  [
    'emissions.co2eMarket',
    { title: 'Market-based emissions', source: 'emissions', basis: 'market', unit: TONNES },
  ],
  ['emissions.energy', { title: 'Energy', source: 'value', basis: 'energy', unit: 'kWh' }],
  ['emissions.activity', { title: 'Activity', source: 'activity', basis: 'location' }],
  [
    'emissions.activityMarket',
    { title: 'Market-based activity', source: 'activity', basis: 'market' },
  ],
  [
    'emissions.floorArea',
    { title: 'Floor area of sites', source: 'floorArea', unit: SQUARE_METRES },
  ],
  ['emissions.target', { title: 'Emissions target', source: 'target', unit: TONNES }],
]);

export function measuresIn({ cube }: Snapshot): Map<string, MeasureMember> {
  return cube?.members ?? MEASURES;
}

/** What one pass over the records adds up: a plain measure, or one side of a ratio. */
export interface Term extends Omit<MeasureMember, 'filters'> {
  streams: Stream[];
  /** The indicators that it is limited to. */
  among?: Indicator[];
  /** The ids of the streams that it reads as the ledger treats them. */
  treated?: Set<number>;
  selection: Selection;
  /** The ratio indicator that it is a side of. */
  ratio?: Indicator;
  /** In a ratio, a level counts by its average. */
  isSide: boolean;
  /** It takes only the records that these measures take too. */
  within: MeasureMember[];
}

export interface PlannedMeasure {
  title: string;
  /** The measure itself, or a ratio's numerator. */
  term: Term;
  divisor?: Term;
  /** A ratio that is never a percentage. */
  rate?: boolean;
  /** Its terms select their own dates, in the earlier range. */
  earlier?: boolean;
  /** By id, the ratio indicators among its records. They are worked out from their sides. */
  ratios?: Map<number, PlannedMeasure>;
}

interface Context {
  snapshot: Snapshot;
  clock: Clock;
  /** The query's own. */
  filters: Filter[];
}

/** `energy.gas` is "Energy: gas", `floorArea` is "Floor area". */
export function titleOfCode(code: string): string {
  const words = code.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`).replace('.', ': ');
  return words.charAt(0).toUpperCase() + words.slice(1);
}

const covers = (prefix: string, code: string | null): boolean =>
  `${code}.`.startsWith(`${prefix}.`);
const asScoped = (measure: string | ScopedMeasure): ScopedMeasure =>
  typeof measure === 'string' ? { member: measure } : measure;

export function planMeasure(measure: Measure, context: Context): PlannedMeasure {
  if (typeof measure !== 'string' && 'numerator' in measure) {
    const side = (one: string | ScopedMeasure): Term => {
      const { title, term, divisor } = planMeasure(one, context);
      if (divisor) throw new Refusal(messages.nestedRatio(title));
      return { ...term, isSide: true };
    };
    const [term, divisor] = [side(measure.numerator), side(measure.denominator)];
    const { title = `${term.title} per ${divisor.title}`, rate } = measure;
    return { title, term, divisor, rate };
  }
  const scoped = asScoped(measure);
  const { snapshot } = context;
  const member = measuresIn(snapshot).get(scoped.member);
  if (!member) throw new Refusal(messages.noMeasure(scoped.member));
  if (member.sides) {
    const { title = member.title, ...scope } = scoped;
    const [numerator, denominator] = [
      { ...scope, member: member.sides[0] },
      { ...scope, member: member.sides[1] },
    ];
    return planMeasure({ numerator, denominator, title }, context);
  }
  const { own, within } = splitScope(scoped, snapshot);
  const filters = [...context.filters, ...(member.filters ?? []), ...own];
  const indicators = indicatorsOf(scoped, snapshot);
  const [only] = indicators?.length === 1 ? indicators : [];
  const title = scoped.title ?? titleOf(scoped, member, only ?? indicatorFilteredTo(own, snapshot));

  const termOver = (among: Indicator[] | undefined, ratio?: Indicator): Term => ({
    title: (ratio && among?.[0]?.name) ?? title,
    source: member.source,
    basis: member.basis,
    unit: member.unit,
    among,
    treated: member.basis && snapshot.ledger[member.basis].treated,
    streams: snapshot.streams.filter(
      (stream) =>
        (among?.includes(stream.indicator) ?? true) &&
        [member, ...within].every((one) => takes(one, stream, snapshot)),
    ),
    selection: atSites(select(filters, { ...context, ratio }), within, snapshot),
    ratio,
    isSide: ratio !== undefined,
    // A ratio's target is on its own records, not on those of its sides.
    within: ratio ? [] : within,
  });
  if (member.source === 'floorArea')
    return { title, term: { ...termOver([]), streams: floorAreaStreams(snapshot) } };
  if (member.source !== 'value' || member.unit) return { title, term: termOver(indicators) };

  const quotient = (ratio: Indicator): PlannedMeasure => {
    const side = (name: string | null): Term =>
      termOver(
        snapshot.indicators.filter((one) => one.name === name),
        ratio,
      );
    return { title, term: side(ratio.numerator), divisor: side(ratio.denominator) };
  };
  const single = indicators ? only : indicatorFilteredTo(filters, snapshot);
  if (single?.aggregation === 'ratio') return quotient(single);
  const ratios = (indicators ?? snapshot.indicators).filter((one) => one.aggregation === 'ratio');
  return {
    title,
    term: termOver(indicators),
    ratios: new Map(ratios.map((one) => [one.id, quotient(one)])),
  };
}

/** A `measureFilter` among a measure's filters narrows it to the records of another measure. */
function splitScope(
  { filters = [] }: ScopedMeasure,
  snapshot: Snapshot,
): { own: Filter[]; within: MeasureMember[] } {
  const own: Filter[] = [];
  const within: MeasureMember[] = [];
  for (const filter of filters) {
    if ('member' in filter && filter.operator === 'measureFilter') {
      const other = measuresIn(snapshot).get(filter.member);
      if (!other) throw new Refusal(messages.noMeasure(filter.member));
      within.push(other);
      own.push(...(other.filters ?? []));
    } else own.push(filter);
  }
  return { own, within };
}

/** Within the floor area means at the sites that have one. */
function atSites(selection: Selection, within: MeasureMember[], snapshot: Snapshot): Selection {
  if (!within.some(({ source }) => source === 'floorArea')) return selection;
  const sites = measuredSites(snapshot).map(({ location }) => location);
  return { ...selection, conditions: [...selection.conditions, isIn('location_id', sites)] };
}

function takes(
  { source, basis, unit, stream: only }: MeasureMember,
  stream: Stream,
  { ledger }: Snapshot,
): boolean {
  if (only) return stream.id === only;
  if (basis && ledger[basis].counted.has(stream.id)) return true;
  if (source === 'floorArea') return true;
  if (source === 'activity') return ledger.open.has(stream.id);
  if (source === 'emissions') return false;
  return unit === undefined || kindOf(stream.unit) === kindOf(unit);
}

function indicatorsOf(
  { indicator }: ScopedMeasure,
  { indicators, keptIndicators }: Snapshot,
): Indicator[] | undefined {
  if (indicator === undefined) return undefined;
  if (typeof indicator === 'number') {
    const kept = keptIndicators.get(indicator) ?? indicator;
    const found = indicators.filter(({ id }) => id === kept);
    if (found.length > 0) return found;
  } else if (STANDARD_CODES.some((code) => covers(indicator, code))) {
    const coded = indicators.filter(({ code }) => covers(indicator, code));
    const plain = coded.filter(({ aggregation }) => aggregation !== 'ratio');
    return plain.length > 0 ? plain : coded;
  }
  throw new Refusal(messages.noIndicator(indicator));
}

/** Cube's format can only name an indicator in a filter, and a ratio must be found that way too. */
function indicatorFilteredTo(
  filters: Filter[],
  { aliases, indicators }: Snapshot,
): Indicator | undefined {
  for (const filter of flatten(filters)) {
    if (!('member' in filter) || nameOf(filter.member) !== 'kpi') continue;
    if (!['equals', 'in'].includes(filter.operator) || filter.values?.length !== 1) continue;
    const wanted = aliases.indicator.get(filter.values[0] ?? '');
    return indicators.find(({ id }) => id === wanted);
  }
  return undefined;
}

function titleOf(
  { member, indicator }: ScopedMeasure,
  { title }: MeasureMember,
  only?: Indicator,
): string {
  const subject =
    only?.name ?? (typeof indicator === 'string' ? titleOfCode(indicator) : undefined);
  if (!subject) return title;
  return member === 'esg.data' ? subject : `${subject} (${title.toLowerCase()})`;
}

export function termsOf({ term, divisor }: PlannedMeasure): Term[] {
  return divisor ? [term, divisor] : [term];
}
