import {
  unitOf,
  type Filter,
  type Measure,
  type RatioMeasure,
  type ScopedMeasure,
} from 'tessera-esg/registry';
import type { Fields, MeasureField } from './query';
import { baseField, measureTitle, sameValue } from './suggestions';
import { lowered } from './title-words';

// Measures that are worked out from others. The query editor and the suggestions both offer them.

export type Side = string | ScopedMeasure;

const words = {
  group: 'Calculated',
  energy: 'Total energy',
  waste: 'Total waste',
  women: 'Women',
  renewableShare: 'Renewable share',
  recyclingRate: 'Recycling rate',
  womenShare: 'Share of women',
  employee: 'employee',
  floor: 'm²',
  per: (above: string, below: string): string => `${above} per ${below}`,
  share: (part: string, whole: string): string => `${part} as a share of ${whole}`,
};

export function isRatio(measure: Measure): measure is RatioMeasure {
  return typeof measure !== 'string' && 'numerator' in measure;
}

/** A ratio cannot be one side of another. */
export function sideOf({ measure, aggregation }: MeasureField): Side | undefined {
  return aggregation === 'ratio' || isRatio(measure) ? undefined : measure;
}

export function coded({ measures }: Fields, code: string): MeasureField[] {
  return measures.filter((field) => `${field.code}.`.startsWith(`${code}.`) && sideOf(field));
}

const kindOf = ({ unit }: MeasureField): string | null => unit && unitOf(unit).kind;

/** One field for the indicators of a topic together, if there are several and they add up. */
export function totalOf(
  parts: MeasureField[],
  measure: ScopedMeasure & { title: string },
): MeasureField[] {
  const [first, second] = parts;
  if (!first || !second || parts.some((part) => kindOf(part) !== kindOf(first))) return [];
  const all = parts.flatMap(({ groupings }) => groupings).sort((a, b) => b.values - a.values);
  const dates = parts.flatMap(({ dateRange }) => dateRange).sort();
  const groupings = all
    .filter(({ member }, at) => all.findIndex((one) => one.member === member) === at)
    .map((one) => (one.member === 'esg.kpi' ? { ...one, values: parts.length } : one));
  return [
    {
      ...first,
      title: measure.title,
      measure,
      unit: measure.member === 'emissions.energy' ? 'kWh' : first.unit,
      code: String(measure.indicator),
      group: words.group,
      dateRange: [dates[0] ?? first.dateRange[0], dates.at(-1) ?? first.dateRange[1]],
      groupings,
    },
  ];
}

/** A ratio can be broken down only by what both of its sides have. */
export function ratioField(
  above: MeasureField,
  below: MeasureField,
  measure: RatioMeasure,
): MeasureField {
  return {
    ...above,
    title: measure.title ?? above.title,
    measure,
    unit: measure.rate ? null : '%',
    aggregation: 'ratio',
    code: null,
    group: words.group,
    targeted: undefined,
    groupings: above.groupings.filter(
      ({ member }) =>
        !/\.(kpi|kpiCode|unit|dataSet)$/.test(member) &&
        below.groupings.some((one) => one.member === member),
    ),
  };
}

/** Such as "Emissions per employee". */
function plainName(fields: Fields, { numerator, denominator, rate }: RatioMeasure): string {
  const [above, below] = [measureTitle(fields, numerator), measureTitle(fields, denominator)];
  const whole = lowered(below.slice(0, below.search(/\s|$/))) + below.slice(below.search(/\s|$/));
  if (!rate) return words.share(above, whole);
  const divisor = baseField(fields, denominator);
  if (divisor && sameValue(divisor.measure, denominator)) {
    if (divisor.code === 'people.headcount') return words.per(above, words.employee);
    if (divisor.unit === 'm2') return words.per(above, words.floor);
  }
  return words.per(above, whole);
}

/** The name of a calculation that nobody has named. */
export function nameOfRatio(fields: Fields, ratio: RatioMeasure): string {
  const sides = ({ numerator, denominator, rate }: RatioMeasure): unknown => [
    numerator,
    denominator,
    Boolean(rate),
  ];
  const ready = fields.measures.find(
    ({ measure }) => isRatio(measure) && sameValue(sides(measure), sides(ratio)),
  );
  return (ready?.title ?? plainName(fields, ratio)).slice(0, 200);
}

const FLOOR_AREA = 'emissions.floorArea';
export const WITH_FLOOR_AREA: Filter = { member: FLOOR_AREA, operator: 'measureFilter' };

/** A site without a floor area must not swell the figure for each square metre. */
function atMeasuredSites(field: MeasureField): MeasureField {
  const side = sideOf(field) ?? '';
  const scoped: ScopedMeasure = typeof side === 'string' ? { member: side } : side;
  return { ...field, measure: { ...scoped, title: field.title, filters: [WITH_FLOOR_AREA] } };
}

/** The fields, followed by the totals and ratios that their indicators allow. */
export function withCalculations(plain: Fields): Fields {
  const energies = coded(plain, 'energy').filter((field) => kindOf(field) === 'energy');
  const wastes = coded(plain, 'waste');
  const asEnergy = { member: 'emissions.energy', indicator: 'energy', title: words.energy };
  const allEnergy = totalOf(energies, asEnergy);
  const allWaste = totalOf(wastes, { member: 'esg.data', indicator: 'waste', title: words.waste });
  const fields = { ...plain, measures: [...plain.measures, ...allEnergy, ...allWaste] };

  /** The one indicator with a code, or else all of them together. */
  const whole = (code: string, title: string): MeasureField | undefined => {
    const parts = coded(plain, code);
    if (parts.length === 1) return parts[0];
    return totalOf(parts, { member: 'esg.data', indicator: code, title })[0];
  };
  const ratio = (above?: MeasureField, below?: MeasureField, share?: string): MeasureField[] => {
    const [numerator, denominator] = [above && sideOf(above), below && sideOf(below)];
    if (!above || !below || !numerator || !denominator) return [];
    if (share && kindOf(above) !== kindOf(below)) return [];
    const measure = { numerator, denominator, ...(!share && { rate: true }) };
    return [ratioField(above, below, { ...measure, title: share ?? plainName(fields, measure) })];
  };

  const emissions = plain.measures.find(({ measure }) => measure === 'emissions.co2e');
  const energy = allEnergy[0] ?? energies[0];
  const waste = allWaste[0] ?? wastes[0];
  const [headcount] = coded(plain, 'people.headcount');
  const staff = headcount ?? coded(plain, 'people.fte')[0];
  const [floor] = coded(plain, 'floorArea');
  const register = plain.measures.find(({ measure }) => measure === FLOOR_AREA);
  const gendered = staff?.groupings.some(({ member }) => member === 'esg.gender') && sideOf(staff);
  const women =
    staff && typeof gendered === 'object'
      ? {
          ...staff,
          measure: { ...gendered, member: 'esg.female', title: words.women },
          groupings: staff.groupings.filter(({ member }) => member !== 'esg.gender'),
        }
      : undefined;
  const water = whole('water.use', 'Water');
  const ratios = [
    ...[emissions, energy, water, waste].flatMap((field) => ratio(field, staff)),
    ...(register && !floor
      ? [emissions, energy].flatMap((field) => ratio(field && atMeasuredSites(field), register))
      : [emissions, energy].flatMap((field) => ratio(field, floor))),
    ...ratio(emissions, whole('revenue', 'Revenue')),
    ...ratio(whole('energy.renewable', 'Renewable energy'), allEnergy[0], words.renewableShare),
    ...ratio(whole('waste.recycled', 'Recycled waste'), allWaste[0], words.recyclingRate),
    ...ratio(women, staff, words.womenShare),
  ];
  return { ...fields, measures: [...fields.measures, ...ratios] };
}

/** What is known of any measure: its own field, or else that of the records it is worked out from. */
export function describedField(fields: Fields, measure: Measure): MeasureField | undefined {
  if (!isRatio(measure)) return baseField(fields, measure);
  const [above, below] = [
    baseField(fields, measure.numerator),
    baseField(fields, measure.denominator),
  ];
  return above && below && ratioField(above, below, measure);
}
