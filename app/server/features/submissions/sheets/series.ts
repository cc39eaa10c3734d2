import type { Reading } from '../../../../contract/data-set-preview';
import type { Offer } from '../../../../contract/submission-sheets';
import type { Engine } from '../../../platform/engine';
import { guessMeanings } from '../../data-sets';
import type { Asked } from '../requests';

/** What the records of one indicator and unit come to over the event's period. */
export interface Series extends Pick<Offer, 'name' | 'unit' | 'how' | 'records' | 'months'> {
  /** Null when none of its records is in the period. */
  value: string | null;
  outside: number;
}

/** A record that covers more than the period counts for its days within it. */
const SERIES = `
  WITH dated AS (
    SELECT indicator, unit, value, coalesce(end_date, date) AS last, last - date + 1 AS days,
      least(last, $last::DATE) - greatest(date, $first::DATE) + 1 AS inside,
      last = max(last) FILTER (inside > 0) OVER (PARTITION BY indicator, unit) AS is_latest,
      generate_series(date_trunc('month', greatest(date, $first::DATE)),
        least(last, $last::DATE)::TIMESTAMP, INTERVAL 1 MONTH) AS months
    FROM read_parquet($path)
  )
  SELECT indicator, unit, count(*) FILTER (inside > 0) AS records,
    count(*) FILTER (inside <= 0) AS outside,
    list_unique(flatten(list(months) FILTER (inside > 0))) AS months,
    sum(CASE WHEN inside = days THEN value ELSE CAST(value * inside / days AS DECIMAL(28,10)) END)
      FILTER (inside > 0)::VARCHAR AS sum,
    avg(value) FILTER (inside > 0)::DECIMAL(28,10)::VARCHAR AS mean,
    sum(value) FILTER (inside > 0 AND is_latest)::VARCHAR AS level
  FROM dated GROUP BY indicator, unit ORDER BY indicator, unit`;

export async function seriesIn(
  engine: Engine,
  path: string,
  reading: Reading,
  { first_day, last_day }: Asked,
): Promise<Series[]> {
  const found = await engine.withConnection((connection) =>
    connection.runAndReadAll(SERIES, { path, first: first_day, last: last_day }),
  );
  const meanings = guessMeanings(reading.totals);
  return found.getRowObjectsJson().map((row) => {
    const { aggregation } = meanings.find(({ name }) => name === row.indicator) ?? {};
    const how = aggregation === 'sum' || aggregation === 'level' ? aggregation : 'mean';
    return {
      name: String(row.indicator),
      unit: row.unit === null ? null : String(row.unit),
      how,
      value: row[how] === null ? null : String(row[how]),
      records: Number(row.records),
      months: Number(row.months),
      outside: Number(row.outside),
    };
  });
}
