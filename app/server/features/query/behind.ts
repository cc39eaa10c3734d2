import type { Basis } from '../accounting';
import { recordsFor } from './compute/set-targets';
import { conditionsOf } from './compute/survey';
import { linesOf } from './ledger/lines';
import { periodWithin } from './plan/buckets';
import { inRange, secondsKept } from './plan/filters';
import { termsOf, type Term } from './plan/measures';
import { rangeOf, type Plan } from './plan/plan';
import { DAY, overlap, type Span } from './plan/spans';
import { allOf, anyOf, inStreams, not } from './sql';
import type { Reader } from './store/reader';

export interface Behind {
  /** A FROM clause with its conditions. */
  from: string;
  /** The part of a period that lies within the dates. */
  share: string;
  /** Holds for the first measure's own records, and not for the sides of a ratio indicator. */
  isOwn: string;
  basis?: Basis;
}

interface Taken {
  term: Term;
  range: Span;
  sql: string;
}

function shareOf({ term: { selection }, range }: Taken): string {
  const { opens, closes } = periodWithin(overlap(range, selection.span));
  const part = selection.at ? secondsKept(selection.at, opens, closes) : `${closes} - ${opens}`;
  return `CAST(${part} AS DOUBLE) / (last_date + 1 - date) / ${DAY}`;
}

const fits = (some: Taken[]): string => anyOf(some.map(({ sql }) => sql));

function fromOf(reader: Reader, taken: Taken[], basis?: Basis): string {
  const [only, other] = taken;
  if (only && !other) return `FROM ${recordsFor(reader, only.term)} WHERE ${only.sql}`;
  if (!basis) return `FROM ${reader.records} WHERE ${fits(taken)}`;
  const worked = taken.filter(({ term }) => term.basis === basis);
  const streams = [...new Set(worked.flatMap(({ term }) => term.streams))];
  const rest = [fits(taken.filter((one) => !worked.includes(one))), not(inStreams(streams))];
  return `FROM (FROM ${linesOf(reader, basis, streams)} WHERE ${fits(worked)}
    UNION ALL BY NAME FROM ${reader.records} WHERE ${allOf(rest)})`;
}

/** The ledger's lines behind the first figure of emissions or energy, and the records behind any others. */
export function behind(reader: Reader, plan: Plan): Behind {
  const taken = plan.measures.slice(0, plan.shown || 1).flatMap((measure) =>
    termsOf(measure)
      .filter(({ source }) => source !== 'floorArea')
      .map((term) => {
        const range = rangeOf(measure, plan);
        const conditions = [...conditionsOf(term), ...inRange(term.selection, range)];
        return { term, range, sql: allOf([inStreams(term.streams), ...conditions]) };
      }),
  );
  const basis = taken.find(({ term }) => term.basis)?.term.basis;
  const shares = taken.map((one) => `WHEN ${one.sql} THEN ${shareOf(one)}`);
  return {
    from: fromOf(reader, taken, basis),
    share: `CASE WHEN last_date = date THEN 1 ${shares.join(' ')} END`,
    isOwn: fits(taken.slice(0, 1)),
    basis,
  };
}
