import type { Site } from '../../../../contract/carbon-book';
import { inStreams } from '../sql';
import type { Reader } from '../store/reader';
import type { Snapshot, Stream } from '../store/snapshot';
import { linesOf } from './lines';
import { decimalOf, tableOf } from './numbers';

export const SQUARE_METRES = 'm2';

export const measuredSites = ({ policy }: Snapshot): Site[] =>
  policy.book.sites.filter(({ floorArea }) => floorArea !== null);

const emitting = ({ streams, ledger }: Snapshot): Stream[] =>
  streams.filter(({ id }) => ledger.location.counted.has(id));

/** The register's floor areas have no records, so they are read as a level under a borrowed id. */
export function floorAreaStreams(snapshot: Snapshot): Stream[] {
  const [first] = measuredSites(snapshot).length > 0 ? emitting(snapshot) : [];
  if (!first) return [];
  const indicator: Stream['indicator'] = {
    ...first.indicator,
    unit: SQUARE_METRES,
    aggregation: 'level',
    goodDirection: 'neutral',
    code: 'floorArea',
  };
  return [
    {
      id: first.id,
      indicator,
      unit: SQUARE_METRES,
      factorUnit: null,
      comparisonSet: null,
      period: true,
    },
  ];
}

/** Each site's area inside the boundary, for every month in which it has emissions. */
export function floorAreaLines(reader: Reader): string {
  const { snapshot } = reader;
  const [stream] = floorAreaStreams(snapshot);
  const none = `FROM ${reader.records} WHERE false`;
  if (!stream) return `(${none})`;
  const areas = tableOf(measuredSites(snapshot), {
    location_id: ['INTEGER', ({ location }) => location],
    area: ['DECIMAL(28,10)', ({ floorArea, share }) => decimalOf(((floorArea ?? 0) * share) / 100)],
  });
  const streams = emitting(snapshot);
  const sole = (column: string): string =>
    `CASE WHEN min(${column}) OVER site = max(${column}) OVER site THEN min(${column}) OVER site END AS ${column}`;
  return `(${none} UNION ALL BY NAME (
    SELECT DISTINCT ${stream.id} AS stream, ${stream.indicator.id} AS indicator_id, location_id,
      ${sole('company_id')}, ${sole('department_id')}, area AS value, CAST(month AS INTEGER) AS month_number,
      make_date(month // 12, month % 12 + 1, 1) AS date, last_day(make_date(month // 12, month % 12 + 1, 1)) AS last_date
    FROM (
      SELECT *, unnest(range(month_number, year(final) * 12 + month(final))) AS month FROM (
        SELECT location_id, company_id, department_id, month_number, max(last_date) AS final
        FROM ${linesOf(reader, 'location', streams)} WHERE ${inStreams(streams)} GROUP BY ALL)
    ) JOIN ${areas} USING (location_id) WINDOW site AS (PARTITION BY location_id)))`;
}
