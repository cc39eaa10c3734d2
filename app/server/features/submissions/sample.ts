import { sampleCollections, type SampleAnswer } from '../../../../fixtures/sample/submissions';
import { USUAL_INDICATORS } from '../../../contract/events';
import type { Actor } from '../../platform/actor';
import { inTransaction } from '../../platform/database';
import { raiseFactVersion } from '../../platform/facts';
import type { Services } from '../../platform/services';
import { createEvent } from '../events';
import { selectSuppliers } from '../suppliers';
import { acceptSubmission, sendBack } from './decisions';
import { loadDraft, submitDraft } from './drafts';
import { loadAsked, selectAsked } from './requests';

const DESCRIPTION =
  'Sample data. Please give your emissions for the quarter, and our share of them.';
const COMMENT = 'Sample: please check that Scope 2 covers all of your sites.';

async function play(
  services: Services,
  actor: Actor,
  id: number,
  answer: SampleAnswer,
): Promise<void> {
  const figures = Object.entries(answer.figures).map(([key, value]) => ({
    key,
    value: String(value),
  }));
  const typed = { figures, share: String(answer.share), basis: 'Sample: share of sales', note: '' };
  for (const { type, at } of answer.steps) {
    const asked = await loadAsked(actor, id);
    const then = { ...services, now: () => new Date(at) };
    const seen = { id, revision: asked.revision, isQuiet: true };
    if (type === 'accept') await acceptSubmission(then, actor, seen);
    else if (type === 'return')
      await sendBack(then, actor, { ...seen, comment: COMMENT }, 'returned');
    else {
      await inTransaction(
        { ...actor, accountId: asked.account_id ?? actor.accountId },
        async (scope) => {
          await raiseFactVersion(scope, 'suppliers');
          const { revision } = await loadDraft(scope, asked);
          await submitDraft(scope, asked, { ...typed, revision }, at);
        },
      );
    }
  }
}

/** Asks the sample suppliers for figures, once, and takes their answers through the real steps. */
export async function addSampleSubmissions(
  services: Services,
  actor: Actor,
  today: string,
): Promise<void> {
  if (await selectAsked(actor).limit(1).executeTakeFirst()) return;
  const approved = await selectSuppliers(actor).where('state', '=', 'approved').execute();
  const plays: [id: number, answer: SampleAnswer][] = [];
  for (const { answers, askedAt, ...event } of sampleCollections(today)) {
    const supplierIds = approved
      .filter(({ name }) => answers.some(({ supplier }) => supplier === name))
      .map(({ supplier_id }) => supplier_id);
    if (supplierIds.length === 0) continue;
    const fields = {
      ...event,
      description: DESCRIPTION,
      indicators: USUAL_INDICATORS,
      supplierIds,
    };
    const { id } = await createEvent(services, actor, fields, { isQuiet: true });
    await actor.db
      .updateTable('data_requests')
      .set({ asked_at: askedAt })
      .where('event_id', '=', id)
      .execute();
    for (const asked of await selectAsked(actor).where('event_id', '=', id).execute()) {
      const answer = answers.find(({ supplier }) => supplier === asked.supplier_name);
      if (answer) plays.push([asked.id, answer]);
    }
  }
  // Each acceptance waits for a process to read its file.
  const outcomes = await Promise.allSettled(plays.map((one) => play(services, actor, ...one)));
  for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
}
