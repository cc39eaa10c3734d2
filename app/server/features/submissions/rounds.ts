import type { Generated, Selectable } from 'kysely';
import type { Round, RoundContent } from '../../../contract/submissions';
import type { Scope } from '../../platform/database';

/** What was submitted once. Only its decision ever changes. */
interface RoundsTable {
  id: Generated<number>;
  organisation_id: number;
  request_id: number;
  number: number;
  /** A `RoundContent`. */
  content: string;
  submitted_at: string;
  outcome: Round['outcome'];
  comment: Generated<string>;
  decided_at: string | null;
  decided_by: number | null;
  data_set_id: number | null;
}
export type StoredRound = Selectable<RoundsTable>;

declare module '../../platform/database' {
  interface Tables {
    submission_rounds: RoundsTable;
  }
}

/** The latest first. */
export function loadRounds({ db, organisationId }: Scope, id: number): Promise<StoredRound[]> {
  return db
    .selectFrom('submission_rounds')
    .selectAll()
    .where((where) => where.and({ organisation_id: organisationId, request_id: id }))
    .orderBy('number', 'desc')
    .execute();
}

export const contentOf = ({ content }: Pick<StoredRound, 'content'>): RoundContent =>
  JSON.parse(content);

export function toRound(round: StoredRound): Round {
  const { number, outcome, comment, submitted_at, decided_at } = round;
  const decision = { outcome, comment, decidedOn: decided_at };
  return { ...contentOf(round), ...decision, number, submittedOn: submitted_at };
}
