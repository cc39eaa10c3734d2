import { periodWithin, secondsOfDay, touches, type Buckets } from '../plan/buckets';
import { secondsKept } from '../plan/filters';
import type { Term } from '../plan/measures';
import { DAY, overlap, type Span } from '../plan/spans';
import { allOf, inStreams } from '../sql';
import type { Reader } from '../store/reader';
import type { Stream } from '../store/snapshot';
import { sourceOf, type Source } from '../store/summaries';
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
export function piecesOf(pass: Pass, streams: Stream[], summed?: Source): string {
  const records = summed?.from ?? recordsOf(pass);
  const days = streams.filter(({ period }) => !period);
  const periods = streams.filter(({ period }) => period);
  const selects = [
    ...(days.length > 0 ? [ofDays(pass, from(pass, records, days), !summed)] : []),
    ...(periods.length > 0 ? [ofPeriods(pass, from(pass, records, periods))] : []),
  ];
  return `(${selects.join(' UNION ALL BY NAME ')})`;
}

function recordsOf({ reader, term, axes }: Pass): string {
  const keys = axes.flatMap((axis) => ('buckets' in axis ? [] : axis.key(term.ratio)));
  return recordsFor(reader, term, keys);
}

function keysOf({ term, axes }: Pass): string[] {
  return axes.map((axis) => ('buckets' in axis ? axis.buckets.ofRecord : axis.key(term.ratio)));
}

/** What to cut into pieces where they will only be added up or counted. */
export function summedSource(pass: Pass): Source {
  const { reader, term, range } = pass;
  const by = [...keysOf(pass), ...term.selection.conditions];
  return sourceOf(reader, { by, within: overlap(range, term.selection.span) }, recordsOf(pass));
}

function from({ term, range }: Pass, records: string, streams: Stream[]): string {
  const dates = touches(overlap(range, term.selection.span));
  return `FROM ${records} WHERE ${allOf([inStreams(streams), ...conditionsOf(term), ...dates])}`;
}

function ofDays(pass: Pass, source: string, withClose: boolean): string {
  const keys = keysOf(pass).map((key, at) => `${key} AS k${at}`);
  const closes = withClose ? [`${secondsOfDay('date + 1')} AS closes`] : [];
  return `SELECT ${['*', ...keys, ...closes].join(', ')}, 1 AS part, 1 AS whole ${source}`;
}

function ofPeriods(pass: Pass, source: string): string {
  const { term, range, axes } = pass;
  const { opens, closes } = periodWithin(overlap(range, term.selection.span));
  const labels = axes.flatMap((axis, at) =>
    'buckets' in axis ? [] : [`${axis.key(term.ratio)} AS k${at}`],
  );
  const clipped = `SELECT ${['*', ...labels].join(', ')}, CAST(last_date + 1 - date AS BIGINT) * ${DAY} AS whole,
    ${opens} AS opens, ${closes} AS closes
    ${source}`;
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
