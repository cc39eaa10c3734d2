import {
  catalogueMessages as messages,
  type Indicator,
  type NamedKind,
} from '../../../contract/catalogue';
import { restatementMessages } from '../../../contract/restatements';
import { isRestricted, type Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { raiseDataVersion } from '../accounts';
import { noteRestatement } from '../restatements';
import { checkRatios, loadIndicators } from './indicators';
import { mergeProblem } from './merge-problem';
import { loadMerges, type Merge } from './merge-store';
import { namesOf } from './names';

/** Merging places changes who sees which records, so it takes someone who sees them all. */
function changing<T>(actor: Actor, work: (scope: Actor) => Promise<T>): Promise<T> {
  if (isRestricted(actor)) throw new Refusal(messages.restrictedMerge, 403);
  return inTransaction(actor, async (scope) => {
    await raiseDataVersion(scope);
    const outcome = await work(scope);
    await noteRestatement(scope, restatementMessages.merge);
    return outcome;
  });
}

async function nameOf(scope: Scope, kind: NamedKind, id: number): Promise<string> {
  const found = await namesOf(scope, kind).where('id', '=', id).executeTakeFirst();
  if (!found) throw new Refusal(messages.notFound(kind), 404);
  return found.name;
}

async function followChains(scope: Scope, kind: NamedKind): Promise<void> {
  const merges = await loadMerges(scope, kind);
  const next = new Map(merges.map(({ from_id, into_id }) => [from_id, into_id]));
  const endOf = (id: number): number => (next.has(id) ? endOf(next.get(id) ?? id) : id);
  for (const { id, into_id, kept_id } of merges) {
    const end = endOf(into_id);
    if (end === kept_id) continue;
    await scope.db.updateTable('merges').set({ kept_id: end }).where('id', '=', id).execute();
  }
}

async function changeCode(
  { db }: Scope,
  id: number,
  from: Indicator['code'],
  code: Indicator['code'],
): Promise<void> {
  await db
    .updateTable('indicators')
    .set((column) => ({ code, revision: column('revision', '+', 1) }))
    .where('id', '=', id)
    .where('code', from === null ? 'is' : '=', from)
    .execute();
}

/** Charts that found one indicator by its code must find the other. Resolves to the code, if it is lent. */
async function joinMeanings(scope: Scope, from: number, into: number): Promise<Merge['lent_code']> {
  const all = await loadIndicators(scope);
  const [spelling, kept] = [from, into].map((id) => all.find((each) => each.id === id));
  if (!spelling || !kept) throw new Refusal(messages.noIndicator, 404);
  const problem = mergeProblem(spelling, kept, all);
  if (problem) throw new Refusal(problem);
  if (kept.code || !spelling.code) return null;
  await changeCode(scope, into, null, spelling.code);
  return spelling.code;
}

export function merge(actor: Actor, kind: NamedKind, from: number, into: number): Promise<void> {
  return changing(actor, async (scope) => {
    const names = { from: await nameOf(scope, kind, from), into: await nameOf(scope, kind, into) };
    if (from === into) throw new Refusal(messages.sameThing);
    const done = (await loadMerges(scope, kind)).find((each) =>
      [from, into].includes(each.from_id),
    );
    if (done) {
      throw new Refusal(
        messages.alreadyMerged(done.from_id === from ? names.from : names.into),
        409,
      );
    }
    const lent_code = kind === 'indicator' ? await joinMeanings(scope, from, into) : null;
    const ids = { from_id: from, into_id: into, kept_id: into };
    await scope.db
      .insertInto('merges')
      .values({ organisation_id: scope.organisationId, kind, ...ids, lent_code })
      .execute();
    await followChains(scope, kind);
    const detail = { into, names };
    await audit(scope, { action: 'merge', subject: kind, subjectId: from, detail });
  });
}

export function undoMerge(actor: Actor, kind: NamedKind, id: number): Promise<void> {
  return changing(actor, async (scope) => {
    const name = await nameOf(scope, kind, id);
    const done = (await loadMerges(scope, kind)).find(({ from_id }) => from_id === id);
    if (!done) throw new Refusal(messages.notMerged(name), 409);
    await scope.db.deleteFrom('merges').where('id', '=', done.id).execute();
    await followChains(scope, kind);
    if (done.lent_code) await changeCode(scope, done.into_id, done.lent_code, null);
    if (kind === 'indicator') checkRatios(await loadIndicators(scope));
    const detail = { from: done.into_id };
    await audit(scope, { action: 'undo_merge', subject: kind, subjectId: id, detail });
  });
}
