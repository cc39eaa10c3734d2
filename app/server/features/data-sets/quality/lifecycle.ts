import type { DateRange } from 'tessera-esg/registry';
import { checkMessages, type OverlapChoice } from '../../../../contract/data-set-checks';
import { dataSetMessages as messages, type Confirmation } from '../../../../contract/data-sets';
import { restatementMessages } from '../../../../contract/restatements';
import type { Actor } from '../../../platform/actor';
import { audit } from '../../../platform/audit';
import { inTransaction } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { raiseDataVersion } from '../../accounts';
import { noteRestatement } from '../../restatements';
import { confirmDataSet } from '../confirm';
import { advance, loadDataSet, loadVisible, save } from '../store';
import type { DataSetRow } from '../table';
import { findingsFor } from './checks';
import { forgetFindings } from './findings';
import {
  addReplacements,
  currentVersion,
  endReplacements,
  loadReplacements,
  type Drop,
} from './replacements';

export const datesOf = ({ date_from, date_to }: DataSetRow): DateRange[] =>
  date_from && date_to ? [[date_from, date_to]] : [];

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
    // A data set that is replaced whole may reach beyond the dates of the new one.
    const outgoing = seen.replaces_id === null ? [] : [await loadDataSet(scope, seen.replaces_id)];
    const change =
      restatementMessages[seen.status === 'pending_confirmation' ? 'confirm' : 'restore'];
    await noteRestatement(scope, change(row.file_name), [row, ...outgoing].flatMap(datesOf));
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
    if (seen.is_retracted) throw new Refusal(messages.retracted, 409);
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
    const returning = await Promise.all(
      (await loadReplacements(scope))
        .filter(({ newer_id }) => newer_id === id)
        .map(({ older_id }) => loadDataSet(scope, older_id)),
    );
    const touched = [withdrawn, ...returning].flatMap(datesOf);
    await noteRestatement(scope, restatementMessages.withdraw(withdrawn.file_name), touched);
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
