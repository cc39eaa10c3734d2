import { queryMessages as messages, type SourceRow } from '../../../../contract/query';
import { Refusal } from '../../../platform/errors';
import { conditionsOf } from '../compute/survey';
import { standsAt } from '../compute/tallies';
import { periodWithin } from '../plan/buckets';
import { describeKey } from '../plan/dimensions';
import { inRange } from '../plan/filters';
import { termsOf } from '../plan/measures';
import { rangeOf, type Plan } from '../plan/plan';
import { overlap } from '../plan/spans';
import { allOf, anyOf, inStreams, type Row } from '../sql';
import type { Reader } from '../store/reader';

export interface Listing {
  labels: string[];
  total: number;
  sql: string;
  read(rows: Row[]): SourceRow[];
}

/** The facts that count in a query's measures. They come from no file. */
export async function listingOfFacts(reader: Reader, plan: Plan): Promise<Listing> {
  const { cube, dimensions, streams } = reader.snapshot;
  if (!cube?.listsFacts) throw new Refusal(messages.notListed, 403);
  const taken = plan.measures.slice(0, plan.shown || 1).flatMap((measure) =>
    termsOf(measure).map((term) => {
      const range = rangeOf(measure, plan);
      const { closes } = periodWithin(overlap(range, term.selection.span));
      const methods = term.streams.map(({ method }) => method);
      return allOf([
        inStreams(term.streams),
        ...conditionsOf(term),
        ...inRange(term.selection, range),
        ...(methods.includes('weighted') ? [] : ['value <> 0']),
        ...(methods.every((one) => one === 'standing') ? [standsAt(closes)] : []),
      ]);
    }),
  );
  const from = `FROM ${reader.records} WHERE ${anyOf(taken)}`;
  const counts = dimensions.map(({ key }, at) => `, count(${key()}) AS n${at}`).join('');
  const [used = {}] = await reader.rows(`SELECT count(*) AS total ${counts} ${from}`);
  const labels = dimensions.filter((_, at) => Number(used[`n${at}`]) > 0);
  const keys = labels.map(({ key }, at) => `, ${key()} AS k${at}`).join('');
  const read = (rows: Row[]): SourceRow[] =>
    rows.flatMap((row) => {
      const stream = streams[Number(row.stream) - 1];
      if (!stream || !row.date) return [];
      return {
        ...{ dataSetId: 0, fileName: '', uploadedBy: '', sheet: null, row: 0 },
        ...{ time: null, factor: null, factorUnit: null, co2e: null },
        date: row.date,
        endDate: row.last_date === row.date ? null : (row.last_date ?? null),
        indicator: stream.indicator.name,
        aggregation: stream.indicator.aggregation,
        value: Number(row.value),
        unit: stream.unit,
        labels: labels.map((dimension, at) => {
          const key = row[`k${at}`];
          return key ? describeKey(dimension, key).label : null;
        }),
      };
    });
  return {
    labels: labels.map(({ title }) => title),
    total: Number(used.total),
    sql: `SELECT date ${keys}, stream, last_date, value ${from} ORDER BY ALL`,
    read,
  };
}
