import { periodWithin, secondsOfDay, touches, type Buckets } from '../plan/buckets';
import { secondsKept } from '../plan/filters';
import type { Term } from '../plan/measures';
import { DAY, overlap, type Span } from '../plan/spans';
import { allOf, inStreams } from '../sql';
import type { Reader } from '../store/reader';
import type { Stream } from '../store/snapshot';
import type { Axis } from './axes';
import { recordsFor } from './set-targets';
import { conditionsOf } from './survey';

export interface Pass {
  reader: Reader;
  term: Term;
  range: Span;
  axes: Axis[];
  /** Takes just so many groups, the first by label, where there may be too many to take all. */
  first?: number;
}

/**
 * A term's records with their keys `k0`, `k1`... A record that covers a period becomes one piece
 * for each bucket that it touches, which is `part` of its `whole` length.
 */
export function piecesOf(pass: Pass, streams: Stream[]): string {
  const days = streams.filter(({ period }) => !period);
  const periods = streams.filter(({ period }) => period);
  const selects = [
    ...(days.length > 0 ? [ofDays(pass, days)] : []),
    ...(periods.length > 0 ? [ofPeriods(pass, periods)] : []),
  ];
  return `(${selects.join(' UNION ALL BY NAME ')})`;
}

function from({ reader, term, range, axes }: Pass, streams: Stream[]): string {
  const dates = touches(overlap(range, term.selection.span));
  const keys = axes.flatMap((axis) => ('buckets' in axis ? [] : axis.key(term.ratio)));
  return `FROM ${recordsFor(reader, term, keys)} WHERE ${allOf([inStreams(streams), ...conditionsOf(term), ...dates])}`;
}

function ofDays(pass: Pass, streams: Stream[]): string {
  const keys = pass.axes.map(
    (axis, at) =>
      `${'buckets' in axis ? axis.buckets.ofRecord : axis.key(pass.term.ratio)} AS k${at}`,
  );
  return `SELECT ${['*', ...keys].join(', ')}, 1 AS part, 1 AS whole,
    ${secondsOfDay('date + 1')} AS closes ${from(pass, streams)}`;
}

function ofPeriods(pass: Pass, streams: Stream[]): string {
  const { term, range, axes } = pass;
  const { opens, closes } = periodWithin(overlap(range, term.selection.span));
  const labels = axes.flatMap((axis, at) =>
    'buckets' in axis ? [] : [`${axis.key(term.ratio)} AS k${at}`],
  );
  const clipped = `SELECT ${['*', ...labels].join(', ')}, CAST(last_date + 1 - date AS BIGINT) * ${DAY} AS whole,
    ${opens} AS opens, ${closes} AS closes
    ${from(pass, streams)}`;
  const pieces = axes.reduce(
    (sql, axis, at) => ('buckets' in axis ? cut(sql, axis.buckets, `k${at}`) : sql),
    clipped,
  );
  const { at } = term.selection;
  const part = at ? secondsKept(at, 'opens', 'closes') : 'closes - opens';
  return `SELECT * FROM (SELECT *, ${part} AS part FROM (${pieces})) WHERE part > 0`;
}

function cut(sql: string, buckets: Buckets, key: string): string {
  const numbers = `range(${buckets.around('opens')}, ${buckets.around('closes - 1')} + 1)`;
  return `SELECT * REPLACE (
      greatest(opens, ${buckets.start(key)}) AS opens,
      least(closes, ${buckets.start(`(${key} + 1)`)}) AS closes)
    FROM (SELECT *, unnest(${numbers}) AS ${key} FROM (${sql}))`;
}
