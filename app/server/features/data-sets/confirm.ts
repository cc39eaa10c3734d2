import { PLACE_KINDS, type PlaceKind } from '../../../contract/catalogue';
import { dataSetMessages as messages, type Confirmation } from '../../../contract/data-sets';
import { httpMessages } from '../../../contract/endpoint';
import type { Actor } from '../../platform/actor';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { cancelJob } from '../../platform/jobs/queue';
import type { Services } from '../../platform/services';
import { raiseDataVersion } from '../accounts';
import { loadAliases, registerAttributes, registerIndicators, registerPlaces } from '../catalogue';
import type { Names } from './convert/summarise';
import { correctionsOf, meaningsOf } from './meanings';
import { rememberMapping } from './memory';
import { forgetFindings } from './quality/findings';
import { discardDocuments } from './scans/discard';
import { advance, EMPTIED, loadVisible, removeBlobs } from './store';
import type { DataSetRow } from './table';

async function checkRestriction(actor: Actor, kind: PlaceKind, names: string[]): Promise<void> {
  const allowed = actor.restrictions[kind];
  if (!allowed) return;
  const ids = await loadAliases(actor, kind);
  const outside = names.find((name) => !allowed.includes(ids.get(name) ?? 0));
  if (outside) throw new Refusal(messages.outsideRestrictions(kind, outside), 403);
}

async function registerNames(actor: Actor, row: DataSetRow): Promise<void> {
  const names: Names = JSON.parse(row.names ?? '{}');
  for (const kind of PLACE_KINDS) {
    await checkRestriction(actor, kind, names[kind]);
    await registerPlaces(actor, kind, names[kind]);
  }
  await registerAttributes(actor, names.attributes);
  // A guess never overwrites what the catalogue already says.
  const corrected = new Set(correctionsOf(row).map(({ name }) => name));
  const meanings = await meaningsOf(actor, row);
  await registerIndicators(
    actor,
    meanings.filter(({ name, known }) => !known || corrected.has(name)),
  );
}

export function confirmDataSet(
  actor: Actor,
  id: number,
  { revision, skipRejected = false }: Omit<Confirmation, 'confirmType'>,
): Promise<DataSetRow> {
  return inTransaction(actor, async (scope) => {
    await raiseDataVersion(scope);
    const row = await loadVisible(scope, id);
    const [records, rejected] = [row.records ?? 0, row.rejected ?? 0];
    if (row.status === 'pending_confirmation') {
      if ((revision ?? row.revision) !== row.revision) throw new Refusal(httpMessages.stale, 409);
      if (rejected > 0 && !skipRejected) throw new Refusal(messages.invalidRecords);
      if (records === 0) throw new Refusal(messages.noRecords);
    }
    const event = { type: 'CONFIRM', records, rejected, skipRejected } as const;
    const spent = { meanings: '[]', names: null, replaces_id: null };
    const confirmed = await advance(scope, row, event, spent);
    await registerNames(scope, row);
    await rememberMapping(scope, row);
    return confirmed;
  });
}

export async function cancelDataSet(
  { blobs }: Services,
  actor: Actor,
  id: number,
): Promise<DataSetRow> {
  const [before, after] = await inTransaction(actor, async (scope) => {
    const row = await loadVisible(scope, id);
    if (row.job_id) await cancelJob(scope, row.job_id);
    await forgetFindings(scope, id);
    return [row, await advance(scope, row, { type: 'CANCEL' }, EMPTIED)] as const;
  });
  await removeBlobs(blobs, actor, before);
  await discardDocuments({ blobs }, actor, id);
  return after;
}
