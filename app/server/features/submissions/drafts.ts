import type { Generated } from 'kysely';
import { httpMessages } from '../../../contract/endpoint';
import { faultsOf, workedOut } from '../../../contract/submission-rules';
import {
  submissionMessages as messages,
  type Answer,
  type Draft,
  type OwnRequest,
  type RoundContent,
} from '../../../contract/submissions';
import { timestamp, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { indicatorsOf } from '../events';
import { pinEvidence } from './evidence';
import { moveRequest, type Asked } from './requests';
import { loadRounds } from './rounds';

declare module '../../platform/database' {
  interface Tables {
    /** Only its supplier ever reads one, so the audit log does not mention them either. */
    submission_drafts: {
      id: Generated<number>;
      organisation_id: number;
      request_id: number;
      /** An `Answer`. */
      answer: string;
      saved_at: string;
      revision: Generated<number>;
    };
  }
}

const BLANK: Answer = { figures: [], share: '', basis: '', note: '' };

export async function loadDraft({ db }: Scope, asked: Asked): Promise<OwnRequest['draft']> {
  const row = await db
    .selectFrom('submission_drafts')
    .selectAll()
    .where('request_id', '=', asked.id)
    .executeTakeFirst();
  if (!row) return { ...BLANK, revision: 0, savedOn: null };
  const answer: Answer = JSON.parse(row.answer);
  // The event may have been changed since.
  const keys = indicatorsOf(asked).map(({ key }) => key);
  const figures = answer.figures.filter(({ key }) => keys.includes(key));
  return { ...answer, figures, revision: row.revision, savedOn: row.saved_at };
}

function check(answer: Answer, asked: Asked, isFinal: boolean): void {
  const wanted = indicatorsOf(asked);
  const stray = answer.figures.find(({ key }) => !wanted.some((one) => one.key === key));
  if (stray) throw new Refusal(messages.notWanted(stray.key));
  const [fault] = faultsOf(answer, wanted, isFinal);
  if (fault) throw new Refusal(fault.message);
}

/** Call it with the request locked. */
export async function saveDraft(scope: Scope, asked: Asked, draft: Draft): Promise<void> {
  const { revision, figures, share, basis, note } = draft;
  check(draft, asked, false);
  if ((await loadDraft(scope, asked)).revision !== revision)
    throw new Refusal(httpMessages.stale, 409);
  const answer = JSON.stringify({ figures, share, basis, note });
  const saved = { answer, saved_at: timestamp(), revision: revision + 1 };
  await scope.db
    .insertInto('submission_drafts')
    .values({ ...saved, organisation_id: scope.organisationId, request_id: asked.id })
    .onConflict((same) => same.column('request_id').doUpdateSet(saved))
    .execute();
}

/** Makes the draft a round. The draft stays, for the supplier to start from if it is returned. */
export async function submitDraft(
  scope: Scope,
  asked: Asked,
  draft: Draft,
  at: string,
): Promise<void> {
  check(draft, asked, true);
  await saveDraft(scope, asked, draft);
  const { share, basis, note } = draft;
  const content: RoundContent = {
    ...workedOut(draft, indicatorsOf(asked)),
    ...{ from: asked.first_day, to: asked.last_day, share, basis, note },
    evidence: await pinEvidence(scope, asked.id),
  };
  const number = (await loadRounds(scope, asked.id)).length + 1;
  await scope.db
    .insertInto('submission_rounds')
    .values({
      organisation_id: scope.organisationId,
      request_id: asked.id,
      number,
      content: JSON.stringify(content),
      submitted_at: at,
    })
    .execute();
  const entry = { action: 'submit', detail: { round: number } };
  await moveRequest(scope, asked, { state: 'submitted', submitted_at: at }, entry);
}
