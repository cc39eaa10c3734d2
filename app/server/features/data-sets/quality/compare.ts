import { unitOf } from 'tessera-esg/registry';
import { NAMED_KINDS, PLACE_KINDS, type Indicator } from '../../../../contract/catalogue';
import type { Checks, RepeatedFigures } from '../../../../contract/data-set-checks';
import type { Restrictions } from '../../../platform/actor';
import type { Naming } from '../../catalogue';
import { activityIn, lookUp, withIds, type ActivityFile } from './activity-sql';
import { outlierSql } from './outlier-sql';
import { overlapSql } from './overlap-sql';
import type { Positions } from './positions';

type Row = Record<string, unknown>;

export interface Compared extends ActivityFile {
  /** Only the records within these may be shown or replaced. */
  restrictions: Restrictions;
}

export interface Comparison {
  select(sql: string): Promise<Row[]>;
  naming: Naming;
  indicators: Indicator[];
  file: Compared;
}

export interface Repeated {
  id: number;
  /** Those that others have already replaced are here too, and stay out if those are withdrawn. */
  positions: Positions;
  /** How many of them still count. */
  records: number;
  identical: boolean;
  figures: RepeatedFigures[];
}

const OUTLIERS_LISTED = 50;

const textOrNull = (value: unknown): string | null => (value === null ? null : String(value));

/** The file's records and the others' of the same indicators, with all spellings of a name as one. */
function recordsOf({ file, naming, indicators }: Comparison, others: Compared[]): string {
  const all = [file, ...others];
  const hidden = all.flatMap(({ id, restrictions }) =>
    PLACE_KINDS.flatMap((kind) => {
      const ids = restrictions[kind];
      return ids ? `(data_set_id = ${id} AND coalesce(${kind}_id, 0) NOT IN (${ids.join()}))` : [];
    }),
  );
  const names = NAMED_KINDS.map(
    (kind) => `coalesce(CAST(${kind}_id AS VARCHAR), ':' || ${kind}) AS ${kind}`,
  );
  const units = new Map(indicators.flatMap(({ id, unit }) => (unit ? [[String(id), unit]] : [])));
  return `SELECT named.* REPLACE (${names.join(', ')}, coalesce(unit, own_unit) AS unit),
      indicator AS indicator_name, location AS location_name, greatest(date, end_date) AS last_date
    FROM (${withIds(activityIn(...all), naming)}) AS named
    LEFT JOIN ${lookUp('own', 'own_unit', units)} ON CAST(indicator_id AS VARCHAR) = own_alias
    WHERE NOT (${[`(data_set_id = ${file.id} AND dropped)`, ...hidden].join(' OR ')})
      AND (data_set_id = ${file.id} OR indicator_id IN (
        SELECT indicator_id FROM (${withIds(activityIn(file), naming)})))`;
}

function figuresOf(older: Row, newer: Row, indicators: Indicator[]): RepeatedFigures[] {
  const indicator = indicators.find(({ id }) => String(id) === older.indicator);
  if (!indicator) return [];
  const { name, aggregation, percentScale } = indicator;
  const unit = aggregation === 'share' ? '%' : textOrNull(newer.unit);
  const averaged = aggregation !== 'sum';
  const isFraction = aggregation === 'share' || (unit === '%' && percentScale === 'fraction');
  const scale = (isFraction ? 100 : 1) / Number(unitOf(unit ?? '').size);
  const side = ({ records, amount, first_day, last_day }: Row): RepeatedFigures['older'] => ({
    records: Number(records),
    from: String(first_day),
    to: String(last_day),
    total: Number(((Number(amount) * scale) / (averaged ? Number(records) : 1)).toPrecision(12)),
  });
  const locations = Number(older.locations);
  return [{ indicator: name, unit, averaged, locations, older: side(older), newer: side(newer) }];
}

/** What the file repeats of each of the others. */
export async function findOverlaps(
  comparison: Comparison,
  others: Compared[],
): Promise<Repeated[]> {
  if (others.length === 0) return [];
  const { select, file, indicators } = comparison;
  const rows = await select(overlapSql(recordsOf(comparison, others), file.id));
  const keyOf = (row: Row): string => JSON.stringify([row.older_id, row.indicator, row.kind]);
  const newer = new Map(rows.filter((row) => row.is_newer).map((row) => [keyOf(row), row]));
  return others.flatMap(({ id }) => {
    const own = rows.filter(({ older_id }) => Number(older_id) === id);
    const positions = own.find((row) => row.positions)?.positions;
    if (!positions) return [];
    const older = own.filter(({ is_newer }) => is_newer === false);
    return {
      id,
      positions: String(positions),
      records: older.reduce((sum, { records }) => sum + Number(records), 0),
      identical: older.every((row) => newer.get(keyOf(row))?.digest === row.digest),
      figures: older
        .flatMap((row) => figuresOf(row, newer.get(keyOf(row)) ?? row, indicators))
        .sort((a, b) => a.indicator.localeCompare(b.indicator)),
    };
  });
}

export async function findOutliers(
  comparison: Comparison,
  history: Compared[],
): Promise<Pick<Checks, 'outliers' | 'outlierCount'>> {
  const records = `FROM (${recordsOf(comparison, history)}) WHERE NOT dropped`;
  const rows = await comparison.select(`
    SELECT sheet, source_row, indicator_name, location_name, category, date, end_date, unit, usual, low, high,
      CAST(value AS DOUBLE) AS value, count(*) OVER () AS found
    FROM (${outlierSql(records, `data_set_id = ${comparison.file.id}`)})
    ORDER BY times DESC, position LIMIT ${OUTLIERS_LISTED}`);
  const rounded = (figure: unknown): number => Number(Number(figure).toPrecision(12));
  const outliers = rows.map((row) => ({
    sheet: textOrNull(row.sheet),
    row: Number(row.source_row),
    indicator: String(row.indicator_name),
    location: textOrNull(row.location_name),
    category: textOrNull(row.category),
    date: String(row.date),
    endDate: textOrNull(row.end_date),
    value: Number(row.value),
    unit: textOrNull(row.unit),
    usual: rounded(row.usual),
    low: rounded(row.low),
    high: rounded(row.high),
  }));
  return {
    outliers: outliers.sort((a, b) => a.row - b.row),
    outlierCount: Number(rows[0]?.found ?? 0),
  };
}
