import { currencySign, UNITS } from 'tessera-esg/registry';
import { sqlText } from '../convert/staged-file';
import { lookUp } from './activity-sql';

const LABELS = ['company', 'department', 'category', 'sub_category', 'scope', 'gender', 'supplier'];

/** Columns that say something about a reading, and so change when it is sent again. */
const REMARKS = 'status|quality|estimat|note|comment|remark|version|revis|read(ing)? type';

const MONEY = UNITS.filter(({ symbol }) => currencySign(symbol)).map(({ symbol }) => symbol);

const ofUnits = (part: 'kind' | 'size'): string =>
  lookUp(part, `unit_${part}`, new Map(UNITS.map((unit) => [unit.symbol, unit[part]])));

/**
 * Sorts records into series: those of one `subject` (indicator, kind of unit and location) with the
 * same `labels`. Its input has the activity file's columns, with `last_date` and `data_set_id`.
 * It adds each record's `amount` in its kind's base unit, and tells how its file reports the series:
 * `monthly` for one date in each month, and `payment` for sums of money that stand for no period.
 */
export function inSeries(records: string): string {
  const own = LABELS.map((name) => `{'key': ':${name}', 'value': CAST(${name} AS VARCHAR)}`);
  const labels = `list_sort(list_transform(
    list_filter(list_concat([${own.join(', ')}], map_entries(attributes)),
      lambda label: label.value IS NOT NULL AND NOT regexp_matches(label.key, '${REMARKS}', 'i')),
    lambda label: [lower(label.key), lower(label.value)]))`;
  const money = `unit IN (${MONEY.map(sqlText).join(', ')}) OR data_type = 'currency'`;
  // Reading the records again, a few columns at a time, takes far less memory than keeping them.
  return `
    labelled AS NOT MATERIALIZED (
      SELECT *, hash(data_set_id, subject, labelling, period) AS series FROM (
        SELECT records.*, last_date > date AS period,
          coalesce(CAST(unit_size AS DOUBLE), 1) AS size, CAST(value AS DOUBLE) * size AS amount,
          coalesce(unit_kind, unit) AS kind,
          hash(indicator, concat('in ', kind), concat('at ', location)) AS subject,
          hash(${LABELS.map((name) => `concat('${name}', ${name})`).join(', ')}, attributes) AS labelling
        FROM (${records}) AS records
        LEFT JOIN ${ofUnits('kind')} ON unit = kind_alias
        LEFT JOIN ${ofUnits('size')} ON unit = size_alias)
    ),
    dated AS (
      SELECT series, data_set_id, subject, indicator, kind, location, period, ${LABELS.join(', ')},
        attributes, date, count(*) AS records, count(time) > 0 AS timed, min(unit) AS unit,
        coalesce(bool_or(${money}), false) AS money,
        bool_or(supplier IS NOT NULL OR method IS NOT DISTINCT FROM 'spend') AS paid
      FROM labelled GROUP BY ALL
    ),
    series AS MATERIALIZED (
      SELECT series, data_set_id, subject, indicator, kind, location, unit, period, ${labels} AS labels,
        NOT period AND NOT timed AND months > 1 AND dates = months AND (days = 1 OR ends) AS monthly,
        money AND NOT period AND (paid OR records > months OR NOT (monthly OR edges)) AS payment
      FROM (
        SELECT * EXCLUDE (date, records, timed, unit, money, paid), sum(records) AS records,
          count(*) AS dates, count(DISTINCT last_day(date)) AS months,
          count(DISTINCT day(date)) AS days, bool_or(timed) AS timed, min(unit) AS unit,
          bool_and(date = last_day(date)) AS ends,
          bool_and(date = last_day(date) OR day(date) = 1) AS edges,
          bool_or(money) AS money, bool_or(paid) AS paid
        FROM dated GROUP BY ALL)
    )`;
}
