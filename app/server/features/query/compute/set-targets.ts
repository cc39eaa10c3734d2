import { addsUp } from '../../../../contract/catalogue';
import { floorAreaLines } from '../ledger/floor-area';
import { linesOf } from '../ledger/lines';
import type { Term } from '../plan/measures';
import { allOf, inStreams } from '../sql';
import type { Reader } from '../store/reader';
import type { Stream } from '../store/snapshot';
import { SMALLEST_AMOUNT } from '../store/targets';

/** What tells one series of a level from another. */
export const SERIES_LABELS = [
  'company_id',
  'department_id',
  'location_id',
  'segment',
  'sector',
  'category',
  'sub_category',
  'scope',
  'gender',
  'supplier',
  'attributes',
];

const asTarget = (amount: string): string =>
  `CAST(CAST(${amount} AS DECIMAL(38,0)) * ${SMALLEST_AMOUNT} AS DECIMAL(28,10))`;

/** Each record once for each `month` that it touches and each target over it. `place` 0 is the organisation. */
function underTargets(records: string, { targets }: Reader): string {
  return `SELECT *, make_date(month // 12, month % 12 + 1, 1) AS month_start,
      greatest(date, month_start) AS first_day, least(last_date, last_day(month_start)) AS final_day,
      hash(concat_ws('|', 'c', company_id, 'd', department_id, 'l', location_id)) AS whereabouts
    FROM (
      SELECT *, unnest(range(month_number, year(last_date) * 12 + month(last_date))) AS month
      FROM (SELECT *, unnest(list_distinct([0, location_id])) AS place FROM ${records})
    ) JOIN ${targets} USING (stream, place) WHERE month BETWEEN first_month AND first_month + 11`;
}

/**
 * For each record and month, the target that it counts towards. A target for an amount or a level
 * is for all of its records together, so it applies only to a figure that holds every one of them.
 */
function chosen(reader: Reader, streams: Stream[]): string {
  const year = 'indicator_id, place, first_month';
  const additive = inStreams(streams.filter(({ indicator }) => addsUp(indicator)));
  const sums = inStreams(streams.filter(({ indicator }) => indicator.aggregation === 'sum'));
  return `
    everyone AS MATERIALIZED (
      ${underTargets(`(FROM ${reader.unrestricted} WHERE ${inStreams(streams)})`, reader)}
    ),
    years AS (SELECT ${year}, count(DISTINCT whereabouts) AS places FROM everyone GROUP BY ALL),
    months AS (
      SELECT ${year}, month, count(*) AS held, count(target) > 0 AS stated,
        -- A month that some locations have yet to report would seem to beat its target.
        month = max(month) OVER (PARTITION BY indicator_id, place) AND count(DISTINCT whereabouts)
          < 0.95 * lag(count(DISTINCT whereabouts), 1, 0) OVER (PARTITION BY indicator_id, place ORDER BY month)
          AS awaited,
        -- Bills and daily readings show how far the latest month has got.
        CASE WHEN month = max(month) OVER (PARTITION BY indicator_id, place)
            AND (bool_and(last_date > date) OR count(DISTINCT date) = greatest(2, day(max(final_day))))
          THEN day(max(final_day)) ELSE day(last_day(min(month_start))) END AS days
      FROM everyone GROUP BY ${year}, month
    ),
    judged AS (
      SELECT *, count(*) OVER (PARTITION BY ${year}, month, figure) = held
        AND count(DISTINCT whereabouts) OVER (PARTITION BY ${year}, figure) = places AS complete
      FROM (${underTargets('taken', reader)})
      JOIN months USING (${year}, month) JOIN years USING (${year})
    ),
    chosen AS MATERIALIZED (
      FROM judged WHERE CASE WHEN ${additive} THEN complete AND NOT stated AND NOT (awaited AND ${sums}) ELSE target IS NULL END
      QUALIFY row_number() OVER (PARTITION BY record, month
        ORDER BY complete AND place = 0 DESC, place DESC) = 1
    )`;
}

/** A twelfth for each month, shared by their days among its records of one unit, which keeps it exact. */
function ofSums(streams: Stream[]): string {
  const through = (months: string): string => `annual * (month - first_month + ${months}) // 12`;
  return `SELECT * REPLACE (first_day AS date, final_day AS last_date, month AS month_number,
      ${asTarget('monthly * so_far // weights - monthly * (so_far - weight) // weights')} AS target)
    FROM (
      SELECT *, final_day - first_day + 1 AS weight,
        (${through('1')} - ${through('0')}) * days // day(last_day(month_start)) AS monthly,
        sum(weight) OVER own AS weights, sum(weight) OVER (own ORDER BY record) AS so_far
      FROM (FROM chosen WHERE ${inStreams(streams)}
        QUALIFY stream = min(stream) OVER (PARTITION BY indicator_id, place, month))
      WINDOW own AS (PARTITION BY indicator_id, place, month))`;
}

/** The whole target on each date, as one series, so that it is neither added up nor carried over. */
function ofLevels(streams: Stream[]): string {
  const labels = SERIES_LABELS.map((name) => `first_value(${name}) OVER own AS ${name}`);
  return `SELECT * REPLACE (${labels.join(', ')}, first_day AS date, final_day AS last_date,
      month AS month_number, ${asTarget('annual')} AS target)
    FROM (FROM chosen WHERE ${inStreams(streams)} QUALIFY row_number() OVER (
      PARTITION BY indicator_id, place, figure, first_day ORDER BY final_day DESC) = 1)
    WINDOW own AS (PARTITION BY indicator_id, place, figure ORDER BY record)`;
}

function ofRecords(streams: Stream[]): string {
  return `SELECT * REPLACE (${asTarget('annual')} AS target) FROM chosen WHERE ${inStreams(streams)}
    QUALIFY row_number() OVER (PARTITION BY record ORDER BY month DESC) = 1`;
}

/**
 * The records for a term. Where it reads targets, those without their own are given their part of
 * the one set on their indicator. `keys` are the labels that its figures are split by. Without them,
 * or for any other source, the records stay whole and are only marked as having a target.
 */
export function recordsFor(reader: Reader, term: Term, keys?: string[]): string {
  if (term.source === 'floorArea') return floorAreaLines(reader);
  if (term.basis) return linesOf(reader, term.basis, term.streams, term.source === 'activity');
  const streams = reader.snapshot.streams.filter(
    ({ targeted, indicator }) =>
      targeted && term.streams.some((one) => one.indicator === indicator),
  );
  const readsTargets = [term, ...term.within].some(({ source }) => source === 'target');
  if (!readsTargets || streams.length === 0) return reader.records;

  const combinedBy = (aggregation: string): Stream[] =>
    streams.filter(({ indicator }) => indicator.aggregation === aggregation);
  const ifAny = (some: Stream[], write: (some: Stream[]) => string): string[] =>
    some.length > 0 ? [write(some)] : [];
  const given =
    keys && term.source === 'target'
      ? [
          ...ifAny(combinedBy('sum'), ofSums),
          ...ifAny(combinedBy('level'), ofLevels),
          ...ifAny(
            streams.filter(({ indicator }) => !addsUp(indicator)),
            ofRecords,
          ),
        ]
      : ['SELECT * REPLACE (0 AS target) FROM taken WHERE record IN (SELECT record FROM chosen)'];
  const figure = (keys ?? []).map((key) => `CAST(${key} AS VARCHAR)`).join(', ');
  return `(WITH taken AS MATERIALIZED (
      SELECT *, row_number() OVER () AS record, CAST([${figure}] AS VARCHAR[]) AS figure
      FROM ${reader.records} WHERE ${allOf([inStreams(streams), ...term.selection.conditions])}
    ), ${chosen(reader, streams)}
    FROM ${reader.records} WHERE target IS NOT NULL
    ${given.map((sql) => `UNION ALL BY NAME (${sql})`).join(' ')})`;
}
