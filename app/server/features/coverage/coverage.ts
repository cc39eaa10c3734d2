import { monthEnd, type Query } from 'tessera-esg/registry';
import type { Coverage, CoverageQuery, CoverageState } from '../../../contract/coverage';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { runQuery } from '../query';
import { loadSites } from './sites';
import { statesOf } from './states';

const MONTHS_SHOWN = 12;

const numberOf = (iso: string): number =>
  Number(iso.slice(0, 4)) * 12 + Number(iso.slice(5, 7)) - 1;
const monthOf = (number: number): string =>
  `${Math.floor(number / 12)}-${String((number % 12) + 1).padStart(2, '0')}`;

const isFault = (state: CoverageState): boolean => state === 'gap' || state === 'outlier';

/** The cells' figures are a chart's, so they combine as the indicator's meaning says. */
function figuresQuery(indicator: number, locations: (string | null)[], months: string[]): Query {
  return {
    measures: [{ member: 'esg.data', indicator }],
    dimensions: ['esg.location', 'esg.date.month'],
    filters: [{ member: 'esg.location', operator: 'equals', values: locations }],
    timeDimensions: [
      { dimension: 'esg.date', dateRange: [`${months[0]}-01`, monthEnd(`${months.at(-1)}-01`)] },
    ],
  };
}

export async function coverageOf(
  services: Services,
  actor: Actor,
  indicator: number,
  { until, faulty, search = '', page = 1, pageSize = 10 }: CoverageQuery,
  signal: AbortSignal,
): Promise<Coverage> {
  const { sites, first, last } = await loadSites(services, actor, indicator, signal);
  const thisMonth = numberOf(calendarOf(services, actor).today);
  const end = until ? numberOf(until) : Math.max(first, Math.min(last, thisMonth));
  const length = sites.length > 0 ? MONTHS_SHOWN : 0;
  const numbers = Array.from({ length }, (_, at) => end - MONTHS_SHOWN + 1 + at);
  const months = numbers.map(monthOf);

  const all = sites.map((site) => ({
    location: site.location,
    states: statesOf(site, numbers, last, thisMonth),
  }));
  const cells = all.flatMap(({ states }) => states).filter((state) => state !== 'none');
  const found = all
    .filter(({ location }) => (location ?? '').toLowerCase().includes(search.trim().toLowerCase()))
    .filter(({ states }) => !faulty || states.some(isFault));
  const shown = found.slice((page - 1) * pageSize, page * pageSize);

  const locations = shown.map(({ location }) => location);
  const result =
    shown.length > 0
      ? await runQuery(services, actor, figuresQuery(indicator, locations, months), signal)
      : undefined;
  const figures = new Map(
    result?.rows.map(({ at, values }) => {
      const [location, date] = result.groupings.map(
        ({ categories }, axis) => categories[at[axis] ?? 0]?.value,
      );
      return [`${date?.slice(0, 7)} ${location ?? ''}`, values[0]];
    }),
  );
  return {
    months,
    hasEarlier: first <= end - MONTHS_SHOWN && length > 0,
    hasLater: last > end,
    unit: result?.measures[0]?.unit ?? null,
    summary: {
      locations: all.filter(({ states }) => states.some((state) => state !== 'none')).length,
      due: cells.length,
      gaps: cells.filter((state) => state === 'gap').length,
      outliers: cells.filter((state) => state === 'outlier').length,
    },
    items: shown.map(({ location, states }) => ({
      location,
      cells: states.map((state, at) => ({
        state,
        value: figures.get(`${months[at]} ${location ?? ''}`) ?? null,
      })),
    })),
    total: found.length,
  };
}
