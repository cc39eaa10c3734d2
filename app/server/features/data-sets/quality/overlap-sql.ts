import { inSeries } from './series-sql';

/**
 * Series that may say the same thing: of one subject, and alike in every label that both have. So
 * two meters differ, but a site's total goes with each of them. Each series is keyed once for each
 * set of label names on the other side, which keeps this a join on equal keys.
 */
function pairs(id: number): string {
  const keyed = (side: string, other: string): string => `
    SELECT *, list_filter(labels, lambda label: list_contains(other, label[1])) AS shared
    FROM (FROM shaped WHERE data_set_id ${side} ${id})
    JOIN (SELECT DISTINCT subject, shape AS other FROM shaped WHERE data_set_id ${other} ${id})
      USING (subject)`;
  return `
    shaped AS (SELECT *, list_transform(labels, lambda label: label[1]) AS shape FROM series),
    pairs AS MATERIALIZED (
      SELECT newer.series AS newer, older.series AS older, older.data_set_id AS older_id,
        newer.payment AND older.payment AS payments,
        -- One bill often starts on the day that the last one ended.
        CASE WHEN newer.period AND older.period THEN 86400 ELSE 0 END AS slack
      FROM (${keyed('=', '<>')}) AS newer JOIN (${keyed('<>', '=')}) AS older
        ON newer.subject = older.subject AND newer.shared = older.shared
          AND newer.shape = older.other AND newer.other = older.shape
    )`;
}

const SPANS = `
  spans AS MATERIALIZED (
    SELECT series, position, dropped, amount,
      CASE WHEN by_month THEN CAST(date_trunc('month', date) AS DATE) ELSE date END AS first_day,
      CASE WHEN by_month THEN last_day(date) ELSE last_date END AS last_day,
      epoch(first_day) + coalesce(CASE WHEN NOT series.period THEN epoch(time) END, 0) AS opens,
      CASE WHEN time IS NULL OR series.period THEN epoch(last_day + 1) ELSE opens + 1 END AS closes
    FROM labelled JOIN (SELECT series, period, monthly AND NOT payment AS by_month FROM series) AS series
      USING (series)
    WHERE series IN (SELECT newer FROM pairs UNION SELECT older FROM pairs)
  )`;

/** The records of one side that meet a record of the other, among those that pass `met`. */
function meeting(side: string, other: string, met: string): string {
  const own = `SELECT spans.*, older_id, slack, ${other} AS other
    FROM spans JOIN pairs ON series = ${side}`;
  // Two like payments are two payments, so each one repeats one other at most.
  const numbered = (source: string, series: string): string => `SELECT *,
    row_number() OVER (PARTITION BY ${series}, first_day, amount ORDER BY position) AS nth FROM ${source}`;
  // One sweep through each series of the other side finds how far the records that have begun reach.
  return `
    SELECT * EXCLUDE (moment, ends) FROM (
      SELECT *, closes - slack AS moment FROM (${own} WHERE NOT payments)
      UNION ALL BY NAME
      SELECT series AS other, opens AS moment, closes AS ends
      FROM spans WHERE ${met} AND series IN (SELECT ${other} FROM pairs WHERE NOT payments)
    ) QUALIFY max(ends) OVER (PARTITION BY other ORDER BY moment, ends NULLS FIRST
      ROWS UNBOUNDED PRECEDING) - slack > opens
    UNION ALL
    SELECT own.* EXCLUDE (nth) FROM (${numbered(`(${own} WHERE payments)`, 'series, other')}) AS own
    SEMI JOIN (${numbered(
      `spans WHERE ${met} AND series IN (SELECT ${other} FROM pairs WHERE payments)`,
      'series',
    )}) AS met
      ON own.other = met.series AND own.first_day = met.first_day AND own.amount = met.amount
        AND own.nth = met.nth`;
}

/**
 * Sets data set `id` against the others in `records`. It answers with a row of `positions` for each
 * one that it overlaps, and a row for each indicator and side with what still counts there.
 */
export function overlapSql(records: string, id: number): string {
  const once = 'SELECT DISTINCT * EXCLUDE (slack, other, opens, closes) FROM';
  return `WITH ${inSeries(records)}, ${pairs(id)}, ${SPANS},
    repeated AS MATERIALIZED (${once} (${meeting('older', 'newer', 'true')})),
    repeating AS (${once} (${meeting('newer', 'older', 'NOT dropped')})),
    runs AS (
      SELECT older_id, min(position) AS first, max(position) AS last FROM (
        SELECT older_id, position,
          position - row_number() OVER (PARTITION BY older_id ORDER BY position) AS run
        FROM repeated)
      GROUP BY older_id, run
    )
    SELECT older_id, string_agg(concat(first, '-', last), ',' ORDER BY first) AS positions
    FROM runs GROUP BY older_id
    UNION ALL BY NAME
    SELECT older_id, indicator, kind, data_set_id = ${id} AS is_newer, count(*) AS records,
      min(unit) AS unit, sum(amount) AS amount, count(DISTINCT location) AS locations,
      min(first_day) AS first_day, max(last_day) AS last_day,
      CAST(sum(hash(location, last_day(first_day), CAST(amount AS FLOAT))) AS VARCHAR) AS digest
    FROM (FROM repeated WHERE NOT dropped UNION ALL FROM repeating) JOIN series USING (series)
    GROUP BY older_id, indicator, is_newer, kind`;
}
