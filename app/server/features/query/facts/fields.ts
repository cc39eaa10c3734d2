import { commonName } from '../../../../contract/cubes';
import type { Fields, GroupingField, MeasureField } from '../../../../contract/query';
import { ratioUnit } from '../compute/figures';
import { datesAcross } from '../compute/survey';
import { planMeasure, termsOf } from '../plan/measures';
import type { Clock } from '../plan/spans';
import type { Reader } from '../store/reader';

export const NO_FIELDS: Fields = { measures: [], groupings: [], dateRange: null };

/** What there is to show and to group by in the facts of the reader's cube. */
export async function fieldsOfCube(reader: Reader, clock: Clock): Promise<Fields> {
  const { snapshot } = reader;
  const { cube, dimensions } = snapshot;
  const counts = dimensions.map(({ key }, at) => `count(DISTINCT ${key()}) AS n${at}`);
  const rows = await reader.rows(
    `SELECT ${['stream', 'count(*) AS facts', 'min(date) AS first', 'max(last_date) AS last', ...counts].join()}
     FROM ${reader.records} GROUP BY ROLLUP (stream)`,
  );
  const rowOf = (stream: number | null): (typeof rows)[number] | undefined =>
    rows.find((row) => row.stream === (stream && String(stream)));
  const groupingsIn = (stream: number | null): GroupingField[] =>
    dimensions
      .map(({ member = '', title }, at) => ({
        member,
        title,
        values: Number(rowOf(stream)?.[`n${at}`] ?? 0),
      }))
      .filter(({ values }) => values > 0);

  const measures = Object.keys(cube?.measures ?? {}).flatMap((name): MeasureField[] => {
    const measure = `${cube?.name}.${name}`;
    const planned = planMeasure(measure, { snapshot, clock, filters: [] });
    const [stream, divisor] = termsOf(planned).flatMap(({ streams }) => streams);
    const { facts, first, last } = (stream && rowOf(stream.id)) ?? {};
    if (!cube || !stream || !first || !last) return [];
    return [
      {
        title: planned.title,
        measure,
        unit: divisor ? ratioUnit(planned, stream.unit, divisor.unit).unit : stream.unit,
        aggregation: divisor ? 'ratio' : stream.indicator.aggregation,
        code: null,
        group: cube.title,
        records: Number(facts),
        dateRange: [first, last],
        grain: 'day',
        groupings: groupingsIn(stream.id).map(({ member, values }) => ({ member, values })),
      },
    ];
  });
  const dateRange = datesAcross(measures.map((one) => ({ dates: one.dateRange }))) ?? null;
  return { measures, groupings: groupingsIn(null), dateRange };
}

/** A dimension that several cubes share is listed once. */
export function joinFields(all: Fields[]): Fields {
  const groupings = new Map<string | undefined, GroupingField>();
  for (const field of all.flatMap((one) => one.groupings)) {
    const known = groupings.get(commonName(field.member)) ?? field;
    const values = Math.max(known.values, field.values);
    groupings.set(commonName(field.member), { ...known, values });
  }
  return {
    measures: all.flatMap(({ measures }) => measures),
    groupings: [...groupings.values()],
    dateRange: datesAcross(all.flatMap(({ dateRange: dates }) => (dates ? { dates } : []))) ?? null,
  };
}
