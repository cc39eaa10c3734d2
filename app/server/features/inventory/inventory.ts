import { withDates, type Filter } from 'tessera-esg/registry';
import {
  EMISSIONS,
  ENERGY_USED,
  type Inventory,
  type ReportingYear,
  type YearFigures,
} from '../../../contract/inventory';
import { intensitiesOf } from './intensities';
import { BOTH_BASES, datesOfYear, figuresIn, listYears, numberIn, type Asker } from './years';

async function figuresOf({ ask }: Asker, year: ReportingYear): Promise<YearFigures> {
  const [totals, scope3] = await Promise.all([
    ask(withDates({ measures: [...BOTH_BASES, ENERGY_USED] }, year.dates)),
    ask(
      withDates(
        {
          measures: [EMISSIONS.location],
          dimensions: ['emissions.scope3Category'],
          filters: [{ member: 'emissions.scope', operator: 'equals', values: ['3'] }],
        },
        year.dates,
      ),
    ),
  ]);
  const [location = null, market = null, kwh = null] = totals.measures.map(({ total }) => total);
  return {
    ...year,
    total: { location, market },
    categories: figuresIn(scope3)
      .map((row) => ({ category: numberIn(row.keys[0]), tonnes: row.location }))
      .sort((a, b) => (a.category ?? Infinity) - (b.category ?? Infinity)),
    kwh,
    estimatedPercent: totals.emissions?.estimatedPercent ?? 0,
  };
}

type Report = Omit<Inventory, 'dataVersion' | 'restricted'>;
type Method = Omit<Report, 'current' | 'previous' | 'intensities'>;

/** Scope 2 that is reported in tonnes is the same on both bases, though no note says so. */
const AS_STATED: Filter[] = [
  { member: 'emissions.scope', operator: 'equals', values: ['2'] },
  { member: 'emissions.factorSet', operator: 'notSet' },
];

async function methodOf(
  { ask }: Asker,
  { dates }: ReportingYear,
  before: ReportingYear,
): Promise<Method> {
  // A result's notes are those of its first measure.
  const [located, compared, bought, unpriced] = await Promise.all([
    ask(withDates({ measures: BOTH_BASES, dimensions: ['emissions.factorSet'] }, dates)),
    ask({ ...withDates({ measures: [EMISSIONS.location] }, dates), compare: before.dates }),
    ask(withDates({ measures: [EMISSIONS.market] }, dates)),
    ask(withDates({ measures: [EMISSIONS.market], filters: AS_STATED }, dates)),
  ]);
  const { standIns = [], uncalculated = [] } = located.emissions ?? {};
  return {
    sets: figuresIn(located).map(({ keys: [set = null], ...figures }) => ({ set, ...figures })),
    standIns,
    mixStandIns: (bought.emissions?.standIns ?? []).filter(
      (mix) => !standIns.some(({ set }) => set === mix.set),
    ),
    fallback: Boolean(bought.emissions?.fallback ?? unpriced.measures[0]?.total),
    uncalculated,
    uneven: compared.emissions?.uneven ?? [],
    coverage: located.coverage,
  };
}

export async function inventoryOf(asker: Asker, year: number): Promise<Report> {
  const years = await listYears(asker);
  const find = (wanted: number): ReportingYear =>
    years.find((one) => one.year === wanted) ?? {
      year: wanted,
      dates: datesOfYear(wanted, asker),
      months: 0,
      whole: false,
      scopes: [],
      openScopes: [],
    };
  const [now, before] = [find(year), find(year - 1)];
  const [current, previous, intensities, method] = await Promise.all([
    figuresOf(asker, now),
    figuresOf(asker, before),
    intensitiesOf(asker, now.dates, before.dates),
    methodOf(asker, now, before),
  ]);
  return { current, previous, intensities, ...method };
}
