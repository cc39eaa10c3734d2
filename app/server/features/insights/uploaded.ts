import type { Query, QueryResult } from 'tessera-esg/registry';
import {
  isDays,
  PLACE_KINDS,
  type PlaceKind,
  type StandardCode,
} from '../../../contract/catalogue';
import { insightMessages } from '../../../contract/insights';
import { Refusal } from '../../platform/errors';
import type { Occasion } from '../../platform/facts';
import { loadPlaces } from '../catalogue';
import { runQuery } from '../query';
import type { Monthly } from './monthly';

const MOST_ROWS = 50_000;

/** What the organisation's own records of one standard code come to, for each month and team. */
export async function uploaded(
  { services, actor }: Occasion,
  code: StandardCode,
): Promise<(Monthly & { unit: string | null })[]> {
  // Each fact keeps its places, and readers are restricted by those.
  const whole = { ...actor, restrictions: {}, onlySupplier: undefined, onlyFacts: false };
  const ask = (query: Query): Promise<QueryResult> =>
    runQuery(services, whole, {
      measures: [{ member: 'esg.data', indicator: code }],
      filters: [{ member: 'esg.supplier', operator: 'notSet' }],
      ...query,
    });
  const ids = new Map((await loadPlaces(actor)).map(({ kind, name, id }) => [kind + name, id]));
  const years = await ask({ dimensions: ['esg.date.year'] });
  const found = [];
  for (const { label: year } of years.groupings[0]?.categories ?? []) {
    const { rows, groupings, measures, truncated } = await ask({
      dimensions: [...PLACE_KINDS, 'date.month', 'unit'].map((name) => `esg.${name}`),
      timeDimensions: [{ dimension: 'esg.date', dateRange: [`${year}-01-01`, `${year}-12-31`] }],
      limit: MOST_ROWS,
    });
    if (truncated) throw new Refusal(insightMessages.tooManyTeams(year));
    for (const { at, values, units } of rows) {
      const labels = at.map((position, column) => groupings[column]?.categories[position]?.value);
      const idOf = (kind: PlaceKind): number | null =>
        ids.get(kind + (labels[PLACE_KINDS.indexOf(kind)] ?? '')) ?? null;
      const [[amount], month] = [values, labels[PLACE_KINDS.length]];
      if (typeof amount !== 'number' || !month) continue;
      found.push({
        date: month.slice(0, 10),
        places: {
          company: idOf('company'),
          department: idOf('department'),
          location: idOf('location'),
        },
        amount,
        unit: (units ? units[0] : measures[0]?.unit) ?? null,
      });
    }
  }
  return found;
}

/** In working days. A figure with no unit is taken as days, and one in any other is left out. */
export async function uploadedAbsence(occasion: Occasion, dayHours: number): Promise<Monthly[]> {
  return (await uploaded(occasion, 'absence')).flatMap(({ unit, ...row }) => {
    if (unit === 'h') return { ...row, amount: row.amount / dayHours };
    return !unit || isDays(unit) ? row : [];
  });
}
