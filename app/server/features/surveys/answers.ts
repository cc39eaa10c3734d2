import { surveyMessages, type Answer, type Prompt } from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { ownRows } from '../../platform/personal-data';
import { selectEmployees } from '../employees';
import { audienceOf, inviteesIn, isWithin, loadKeep, type Invitee } from './audience';
import { emptyCell, keyOf, withAnswer, type Cell, type Form } from './cells';
import { formOf, loadRound, selectRounds, type Round } from './store';

export const surveyInvitations = ownRows('openSurveys', 'survey_invitations', [
  'round_id',
  'has_answered',
]);

export async function asInvitee(actor: Actor): Promise<Invitee> {
  const [own] = await inviteesIn(selectEmployees(actor).where('account_id', '=', actor.accountId));
  if (!own) throw new Refusal(surveyMessages.notFound, 404);
  return own;
}

/** The rounds that invited them, and those whose audience they have joined since. */
async function promptsAmong(actor: Actor, rounds: Round[]): Promise<Prompt[]> {
  const [person, keep] = [await asInvitee(actor), await loadKeep(actor)];
  const invitations = await actor.db
    .selectFrom('survey_invitations')
    .select(['round_id', 'has_answered'])
    .where('round_id', 'in', [0, ...rounds.map(({ id }) => id)])
    .where('account_id', '=', actor.accountId)
    .execute();
  return rounds.flatMap((round) => {
    const { id, kind, name, minimum } = round;
    const own = invitations.find(({ round_id }) => round_id === id);
    if (!own && !isWithin(person, keep(audienceOf(round)))) return [];
    const { questions, choices } = formOf(round);
    return {
      ...{ id, kind, name, minimum, choices },
      closesAt: round.closes_at,
      answered: own?.has_answered === 1,
      responses: round.answered,
      questions: questions.map(({ text, subSection }) => ({ text, subSection })),
    };
  });
}

export async function listPrompts(actor: Actor, now: Date): Promise<Prompt[]> {
  const open = await selectRounds(actor)
    .where('is_open', '=', 1)
    .where('closes_at', '>', now.toISOString())
    .orderBy('closes_at')
    .orderBy('id')
    .execute();
  return promptsAmong(actor, open);
}

export async function loadPrompt(actor: Actor, id: number, now: Date): Promise<Prompt> {
  const round = await loadRound(actor, id);
  const [prompt] = await promptsAmong(actor, [round]);
  if (!prompt) throw new Refusal(surveyMessages.notFound, 404);
  if (!round.is_open || round.closes_at <= now.toISOString())
    throw new Refusal(surveyMessages.closed, 409);
  return prompt;
}

/** If one could be skipped, two sub-sections would have different people, and could be subtracted. */
function checkComplete({ questions, choices }: Form, { ratings, choice = 0 }: Answer): void {
  if (ratings.length !== questions.length)
    throw new Refusal(surveyMessages.unanswered(questions.length));
  if (choice > choices.length || (choices.length > 0 && choice === 0))
    throw new Refusal(surveyMessages.noChoice);
}

/** Marks them as having answered. Gives their cell, and 1 if they had not been asked before. */
async function spendInvitation(
  { db, organisationId }: Scope,
  roundId: number,
  person: Invitee,
): Promise<{ cell: string; joined: number }> {
  const own = { organisation_id: organisationId, round_id: roundId, account_id: person.accountId };
  const added = await db
    .insertInto('survey_invitations')
    .values({ ...own, cell: keyOf(person), is_told: 1 })
    .onConflict((same) => same.columns(['round_id', 'account_id']).doNothing())
    .returning('id')
    .execute();
  const { cell } = await db
    .updateTable('survey_invitations')
    .set({ has_answered: 1 })
    .where((where) => where.and({ ...own, has_answered: 0 }))
    .returning('cell')
    .executeTakeFirstOrThrow(() => new Refusal(surveyMessages.answered, 409));
  return { cell, joined: added.length };
}

/** Adds an answer to the sums of its cell. It is deliberately not audited. Call it in a transaction. */
export async function countAnswer(
  scope: Scope,
  id: number,
  person: Invitee,
  answer: Answer,
): Promise<void> {
  const { db, organisationId } = scope;
  // This locks the round, so answers and its closing run one after the other.
  const round = await db
    .updateTable('survey_rounds')
    .set((row) => ({ answered: row('answered', '+', 1) }))
    .where((where) => where.and({ organisation_id: organisationId, id, is_open: 1 }))
    .returning(['questions', 'choices', 'asked'])
    .executeTakeFirstOrThrow(() => new Refusal(surveyMessages.closed, 409));
  const form = formOf(round);
  checkComplete(form, answer);
  const { cell, joined } = await spendInvitation(scope, id, person);
  const own = { organisation_id: organisationId, round_id: id, cell };
  const row = await db
    .selectFrom('survey_tallies')
    .select('tally')
    .where((where) => where.and(own))
    .executeTakeFirst();
  const before: Cell = row ? JSON.parse(row.tally) : emptyCell(person);
  const tally = JSON.stringify(
    withAnswer({ ...before, asked: before.asked + joined }, form, answer),
  );
  await db
    .insertInto('survey_tallies')
    .values({ ...own, tally })
    .onConflict((same) => same.columns(['round_id', 'cell']).doUpdateSet({ tally }))
    .execute();
  if (!joined) return;
  await db
    .updateTable('survey_rounds')
    .set({ asked: round.asked + 1 })
    .where('id', '=', id)
    .execute();
}

export async function giveAnswer(
  actor: Actor,
  id: number,
  answer: Answer,
  now: Date,
): Promise<void> {
  await loadPrompt(actor, id, now);
  const person = await asInvitee(actor);
  await inTransaction(actor, (scope) => countAnswer(scope, id, person, answer));
}
