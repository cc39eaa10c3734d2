import { catalogueMessages as messages } from '../../../contract/catalogue';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { outlierSql } from '../data-sets';
import { byStream, inStreams, withReader } from '../query';
import type { Site } from './states';

/** A bill may run a little over a month, and is still a month's. */
const LONGEST_MONTHLY_DAYS = 45;

const byName = new Intl.Collator('en', { numeric: true });

/** Every location with records of the indicator that the user may see, and the first and last month. */
export function loadSites(
  services: Services,
  actor: Actor,
  indicator: number,
  signal: AbortSignal,
): Promise<{ sites: Site[]; first: number; last: number }> {
  return withReader(services, actor, signal, async ({ snapshot, records, rows }) => {
    if (!snapshot.indicators.some(({ id }) => id === indicator)) {
      throw new Refusal(messages.noIndicator, 404);
    }
    const streams = snapshot.streams.filter((stream) => stream.indicator.id === indicator);
    const own = `${records} WHERE ${inStreams(streams)}`;
    const asInFiles = `SELECT *, indicator_id AS indicator, company_id AS company,
      department_id AS department, location_id AS location, '' AS data_type,
      CAST(${byStream(streams, ({ unit }) => unit)} AS VARCHAR) AS unit FROM ${own}`;
    const listOf = (kind: string): string =>
      `string_agg(month, ',' ORDER BY month) FILTER (kind = '${kind}') AS ${kind}`;
    const found = await rows(`
      SELECT location_id, min(month) AS first, max(month) AS last, arg_max(span, month) AS span,
        ${['reported', 'spread', 'outliers'].map(listOf).join(', ')}
      FROM (
        SELECT DISTINCT location_id, kind, greatest(1, round((last_date - date) / 30.4)) AS span,
          unnest(range(month_number, year(last_date) * 12 + month(last_date))) AS month
        FROM (
          SELECT location_id, month_number, date, last_date,
            CASE WHEN last_date - date < ${LONGEST_MONTHLY_DAYS} THEN 'reported' ELSE 'spread' END AS kind
          FROM ${own}
          UNION SELECT location_id, month_number, date, last_date, 'outliers'
          FROM (${outlierSql(asInFiles, 'true')})
        )
      ) GROUP BY location_id`);

    const names = new Map(snapshot.places.map(({ id, name }) => [String(id), name]));
    const months = (list?: string | null): number[] => list?.split(',').map(Number) ?? [];
    const sites = found.map((row) => ({
      location: names.get(row.location_id ?? '') ?? null,
      reported: months(row.reported),
      spread: months(row.spread),
      outliers: months(row.outliers),
      latestSpan: Number(row.span),
    }));
    return {
      sites: sites.sort((a, b) => byName.compare(a.location ?? '', b.location ?? '')),
      first: found.reduce((least, { first }) => Math.min(least, Number(first)), Infinity),
      last: found.reduce((most, { last }) => Math.max(most, Number(last)), -Infinity),
    };
  });
}
