import { unitLabel } from 'tessera-esg/registry';
import {
  isPast,
  sameFigure,
  subscriptionMessages,
  type Figure,
  type Watch,
} from '../../../contract/subscriptions';
import { sameValue } from '../../../contract/suggestions';
import type { ViewChart } from '../../../contract/views';
import { Refusal } from '../../platform/errors';
import { readyToShow } from '../views';
import { askedBy, chartsInOrder, type Sight } from './charts';
import { figuresOf, type Watchable } from './figures';
import { messages } from './messages';
import type { Basis, Crossed, Stored } from './store';

const { problems } = messages;
const MOST_OFFERED = 500;

/** Even one that a corporate page hides for now, and with all of its measures. */
async function findChart(sight: Sight, key: string): Promise<ViewChart | undefined> {
  const { services, actor, view } = sight;
  const viewCharts = view.viewCharts.filter((chart) => chart.key === key);
  const alone = { ...view, viewCharts, page: null };
  return (await readyToShow(services, actor, alone)).viewCharts[0];
}

function showsFigures(sight: Sight, chart: ViewChart): boolean {
  try {
    return askedBy(sight, chart) !== undefined;
  } catch {
    return false;
  }
}

/** What the alert form offers. */
export async function offerFigures(
  sight: Sight,
  wanted: string | undefined,
): Promise<{ charts: { key: string; title: string }[]; chartKey?: string; figures: Figure[] }> {
  const { services, actor, view } = sight;
  const shown = chartsInOrder(await readyToShow(services, actor, view));
  const charts = shown
    .filter((chart) => showsFigures(sight, chart))
    .map(({ key, title }) => ({ key, title }));
  const chartKey = (charts.find(({ key }) => key === wanted) ?? charts[0])?.key;
  const chart = chartKey && (await findChart(sight, chartKey));
  const figures = (chart ? await figuresOf(sight, chart) : [])
    .filter(({ mixed }) => !mixed)
    .slice(0, MOST_OFFERED)
    .map(({ name, meaning, from, mixed, ...figure }) => figure);
  return { charts, chartKey, figures };
}

export async function basisFor(sight: Sight, watch: Watch, stored?: Stored): Promise<Basis> {
  const chart = await findChart(sight, watch.chartKey);
  const figures = chart ? await figuresOf(sight, chart) : [];
  const figure = figures.find((each) => sameFigure(each, watch));
  const was = stored?.settings.watch;
  // A value that is watched already may have no records on these dates.
  if (!figure && stored?.basis && was?.chartKey === watch.chartKey && sameFigure(was, watch)) {
    await readWatched(sight, watch, stored.basis);
    return stored.basis;
  }
  if (!figure || figure.mixed) throw new Refusal(subscriptionMessages.noFigure);
  return { label: figure.name, unit: figure.unit, meaning: figure.meaning };
}

export type Reading = Pick<Watchable, 'readings' | 'from' | 'dates'> & { chartTitle: string };

/** An alert's figure now. It refuses, with the reason, when that is no longer like its threshold. */
export async function readWatched(sight: Sight, watch: Watch, basis: Basis): Promise<Reading> {
  const chart = await findChart(sight, watch.chartKey);
  if (!chart) throw new Refusal(problems.widgetDeleted);
  const figures = await figuresOf(sight, chart).catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal(problems.unreadable(error.message)) : error;
  });
  const figure = figures.find((each) => sameFigure(each, watch));
  // A single value with no records is not listed, and is merely missing.
  const kin = figure ?? figures.find((each) => sameFigure(each, { ...watch, part: 'any' }));
  if (!kin || !sameValue(kin.meaning, basis.meaning)) throw new Refusal(problems.measureChanged);
  if (figure?.mixed) throw new Refusal(problems.mixedUnits);
  const readings = figure?.readings ?? [];
  if (kin.unit !== basis.unit && readings.some(({ value }) => value !== null)) {
    const named = (unit: string | null): string => (unit ? unitLabel(unit) : messages.noUnit);
    throw new Refusal(problems.unitChanged(named(basis.unit), named(kin.unit)));
  }
  return { readings, from: kin.from, dates: kin.dates, chartTitle: chart.title };
}

/**
 * The readings that have newly crossed, and all that now stand crossed. One that is missing has not
 * returned, as while a file is being replaced, unless the range has moved on to a new period.
 */
export function crossings(
  { readings, from }: Pick<Reading, 'readings' | 'from'>,
  watch: Watch,
  before: Crossed,
): { fresh: Reading['readings']; crossed: Crossed } {
  const past = readings.filter(({ value }) => isPast(value, watch));
  const known = new Set(readings.filter(({ value }) => value !== null).map(({ key }) => key));
  const told = new Set(before.map(([key]) => key));
  return {
    fresh: past.filter(({ key }) => !told.has(key)),
    crossed: [
      ...past.map(({ key }): Crossed[number] => [key, from]),
      ...before.filter(([key, since]) => !known.has(key) && since === from),
    ],
  };
}
