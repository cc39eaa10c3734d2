import { findUnit, type MeasureColumn } from 'tessera-esg/registry';
import { goalMessages } from '../widgets/kit/goals/messages';

/** A column of figures. */
export interface Figures {
  measure: Partial<MeasureColumn>;
  values: (number | null)[];
}

const { basis, comparison, covered } = goalMessages;
/** In the order that `withTargets` asks for them. */
const COUNTERPARTS = [
  { title: basis.target, helper: covered.target },
  { title: comparison, helper: covered.refData },
];

/** The part of a value that has a target or a comparison. It follows from the other columns. */
export const isHelper = ({ title, benchmark }: MeasureColumn): boolean =>
  Boolean(benchmark) && COUNTERPARTS.some(({ helper }) => helper === title);

const partsOf = (heading: string): string[] =>
  /^(.+?)\s*\(([^()]+)\)$/.exec(heading)?.slice(1) ?? [heading];

const kindOf = (title = ''): number =>
  COUNTERPARTS.findIndex((kind) => kind.title.toLowerCase() === title.toLowerCase());

export const isCounterpart = (heading: string): boolean => kindOf(partsOf(heading)[0]) >= 0;

/** What a heading cannot say comes from the sample's column of the same title. */
function measureOf(heading: string, rows: number, sample: MeasureColumn[]): Partial<MeasureColumn> {
  const [title, written] = partsOf(heading);
  const unit = written ? (findUnit(written)?.symbol ?? written) : null;
  const { goodDirection = 'neutral', benchmark } = sample.find((one) => one.title === title) ?? {};
  // Percentages do not add up, and their true total cannot be known from the rows.
  const shares = unit === '%' && { additive: false, ...(rows > 1 && { total: null }) };
  return { title, unit, goodDirection, benchmark, ...shares };
}

/** Each counterpart, then the part of the value that has one. A comparison needs a target's place. */
function pairsOf(own: Figures, counterparts: Figures[]): Figures[] {
  const last = Math.max(...counterparts.map(({ measure }) => kindOf(measure.title)), -1);
  return COUNTERPARTS.slice(0, last + 1).flatMap(({ title, helper }, kind) => {
    const like = { ...own.measure, benchmark: true };
    const given = counterparts.find(({ measure }) => kindOf(measure.title) === kind) ?? {
      measure: { ...like, title },
      values: own.values.map(() => null),
    };
    const values = own.values.map((value, row) => (given.values[row] === null ? null : value));
    return [given, { measure: { ...like, title: helper }, values }];
  });
}

/**
 * The columns that a widget's query would give. A Target or a Comparison belongs to the figures
 * before it, and comes with a helper if the sample's do.
 */
export function figuresOf(
  columns: { heading: string; values: Figures['values'] }[],
  sample: MeasureColumn[],
): Figures[] {
  const groups: { own: Figures; counterparts: Figures[] }[] = [];
  for (const { heading, values } of columns) {
    const measure = measureOf(heading, values.length, sample);
    const group = groups.at(-1);
    if (group && isCounterpart(heading)) {
      const { own } = group;
      const like = measure.unit ? measure : { ...own.measure, title: measure.title };
      const { goodDirection } = own.measure;
      group.counterparts.push({ measure: { ...like, goodDirection, benchmark: true }, values });
    } else groups.push({ own: { measure, values }, counterparts: [] });
  }
  const paired = sample.some(isHelper);
  return groups.flatMap(({ own, counterparts }) => [
    own,
    ...(paired ? pairsOf(own, counterparts) : counterparts),
  ]);
}
