import {
  unitOf,
  withDates,
  type DateRange,
  type MeasureColumn,
  type Query,
  type ScopedMeasure,
} from 'tessera-esg/registry';
import { WITH_FLOOR_AREA } from '../../../contract/calculations';
import { EMISSIONS, type Denominator, type Intensity } from '../../../contract/inventory';
import type { Asker } from './years';

const MEASURES: Record<Denominator, ScopedMeasure> = {
  fte: { member: 'esg.data', indicator: 'people.fte' },
  headcount: { member: 'esg.data', indicator: 'people.headcount' },
  register: { member: 'emissions.floorArea' },
  floorArea: { member: 'esg.data', indicator: 'floorArea' },
  revenue: { member: 'esg.data', indicator: 'revenue' },
};

/** The first that the year has is taken. */
const PREFERRED: [Intensity['per'], Denominator[]][] = [
  ['employee', ['fte', 'headcount']],
  ['area', ['register', 'floorArea']],
  ['revenue', ['revenue']],
];

interface Quotient {
  value: number | null;
  unit: string | null;
}

const hasRecords = (column?: MeasureColumn): boolean =>
  column !== undefined && (column.total !== null || column.totalReason !== undefined);

/** Undefined where the denominator has no records on these dates. */
async function quotientOf(
  { ask }: Asker,
  name: Denominator,
  dates: DateRange,
): Promise<Quotient | undefined> {
  const denominator = MEASURES[name];
  const numerator = {
    member: EMISSIONS.location,
    filters: name === 'register' ? [WITH_FLOOR_AREA] : [],
  };
  const measures = [denominator, { numerator, denominator, rate: true }];
  const [below, ratio] = (await ask(withDates({ measures }, dates))).measures;
  if (!hasRecords(below)) return undefined;
  const [value, unit] = [ratio?.total ?? null, below?.unit ?? null];
  if (unit === null || unitOf(unit).kind !== unitOf('m2').kind) return { value, unit };
  return { value: value && value / Number(unitOf(unit).size), unit: 'm2' };
}

async function sitesWithoutArea({ ask }: Asker, dates: DateRange): Promise<number> {
  const query: Query = {
    measures: [EMISSIONS.location, MEASURES.register],
    dimensions: ['esg.location'],
    filters: [{ member: 'esg.location', operator: 'set' }],
  };
  const { rows } = await ask(withDates(query, dates));
  return rows.filter(({ values: [tonnes, area] }) => tonnes && !area).length;
}

export function intensitiesOf(
  asker: Asker,
  dates: DateRange,
  datesBefore: DateRange,
): Promise<Intensity[]> {
  return Promise.all(
    PREFERRED.map(async ([per, denominators]) => {
      for (const denominator of denominators) {
        const now = await quotientOf(asker, denominator, dates);
        if (!now) continue;
        const before = await quotientOf(asker, denominator, datesBefore);
        const { value: current, unit } = now;
        const previous = before?.unit === unit ? before.value : null;
        const sitesWithout =
          denominator === 'register' ? await sitesWithoutArea(asker, dates) : undefined;
        const unusable = current === null;
        return { per, denominator, unit, unusable, sitesWithout, current, previous };
      }
      return { per, denominator: null, unit: null, unusable: false, current: null, previous: null };
    }),
  );
}
