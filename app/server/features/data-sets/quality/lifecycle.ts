import { checkMessages, type OverlapChoice } from '../../../../contract/data-set-checks';
import { dataSetMessages as messages, type Confirmation } from '../../../../contract/data-sets';
import type { Actor } from '../../../platform/actor';
import { audit } from '../../../platform/audit';
import { inTransaction } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { raiseDataVersion } from '../../accounts';
import { confirmDataSet } from '../confirm';
import { advance, loadVisible, save } from '../store';
import type { DataSetRow } from '../table';
import { findingsFor } from './checks';
import { forgetFindings } from './findings';
import { addReplacements, currentVersion, endReplacements, type Drop } from './replacements';

async function dropsFor(
  services: Services,
  actor: Actor,
  row: DataSetRow,
  { overlaps, checked }: OverlapChoice,
): Promise<Drop[]> {
  if (overlaps !== 'replace' && checked === undefined && row.replaces_id === null) return [];
  const { checks, drops, outgoing } = await findingsFor(services, actor, row);
  if ((checked ?? checks.stamp) !== checks.stamp) throw new Refusal(checkMessages.changed, 409);
  return [...(outgoing ? [outgoing] : []), ...(overlaps === 'replace' ? drops : [])];
}

/** Lets a data set count, and drops what it replaces, in one transaction. `admit` raises the version. */
async function bringIn(
  services: Services,
  actor: Actor,
  id: number,
  choice: OverlapChoice,
  admit: (scope: Actor, seen: DataSetRow) => Promise<DataSetRow>,
): Promise<DataSetRow> {
  const seen = await loadVisible(actor, id);
  const drops = await dropsFor(services, actor, seen, choice);
  return inTransaction(actor, async (scope) => {
    const row = await admit(scope, seen);
    // The comparison ran outside the transaction, so it holds only if nothing has changed since.
    const isCurrent = (await currentVersion(scope)) === actor.dataVersion + 1;
    if (drops.length > 0 && !isCurrent) throw new Refusal(checkMessages.changed, 409);
    await addReplacements(scope, id, drops);
    await forgetFindings(scope, id);
    return row;
  });
}

export function confirmWithChoice(
  services: Services,
  actor: Actor,
  id: number,
  confirmation: Omit<Confirmation, 'confirmType'>,
): Promise<DataSetRow> {
  return bringIn(services, actor, id, confirmation, (scope, { revision }) =>
    confirmDataSet(scope, id, { ...confirmation, revision: confirmation.revision ?? revision }),
  );
}

export function restoreDataSet(
  services: Services,
  actor: Actor,
  id: number,
  choice: OverlapChoice,
): Promise<DataSetRow> {
  return bringIn(services, actor, id, choice, async (scope, seen) => {
    await raiseDataVersion(scope);
    const restored = await advance(scope, seen, { type: 'RESTORE' });
    if (seen.status === 'replaced') await endReplacements(scope, 'older_id', id);
    return restored;
  });
}

/** Its records stop counting, and those that it had replaced count again. */
export function withdrawDataSet(actor: Actor, id: number): Promise<DataSetRow> {
  return inTransaction(actor, async (scope) => {
    await raiseDataVersion(scope);
    const withdrawn = await advance(scope, await loadVisible(scope, id), { type: 'WITHDRAW' });
    await endReplacements(scope, 'newer_id', id);
    return withdrawn;
  });
}

/** Names the data set that an upload will take the place of, once it is confirmed. */
export function setReplaced(
  actor: Actor,
  id: number,
  replaces: number | null,
): Promise<DataSetRow> {
  return inTransaction(actor, async (scope) => {
    const row = await loadVisible(scope, id);
    if (!['processing', 'mapping', 'pending_confirmation'].includes(row.status)) {
      throw new Refusal(messages.notNow(row.status), 409);
    }
    if (replaces !== null && (await loadVisible(scope, replaces)).status !== 'completed') {
      throw new Refusal(checkMessages.notReplaceable, 409);
    }
    const detail = { replaces };
    await audit(scope, { action: 'choose_replaced', subject: 'dataSet', subjectId: id, detail });
    return save(scope, row, { replaces_id: replaces });
  });
}
