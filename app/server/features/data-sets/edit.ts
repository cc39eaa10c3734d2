import { isDeepStrictEqual } from 'node:util';
import type { CellEdit } from '../../../contract/data-set-corrections';
import type { MappingHints } from '../../../contract/data-set-mapping';
import {
  dataSetMessages as messages,
  type DataSetEdit,
  type NamedMeaning,
} from '../../../contract/data-sets';
import { httpMessages } from '../../../contract/endpoint';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction } from '../../platform/database';
import { Refusal } from '../../platform/errors';
import { enqueue } from '../../platform/jobs/queue';
import { cellCorrectionsOf, withCellEdits } from './corrections';
import { checkMapping } from './guess/check-mapping';
import { correctionsOf } from './meanings';
import { checkMayReread } from './people/guard';
import { readDataSet } from './read-job';
import { advance, loadVisible, readingOf, save } from './store';
import type { DataSetRow } from './table';

function withCorrections(row: DataSetRow, meanings: NamedMeaning[]): string {
  const names = new Set(readingOf(row)?.totals.map(({ indicator }) => indicator));
  const stranger = meanings.find(({ name }) => !names.has(name));
  if (stranger) throw new Refusal(messages.noSuchIndicator(stranger.name));
  const byName = new Map([...correctionsOf(row), ...meanings].map((each) => [each.name, each]));
  return JSON.stringify([...byName.values()]);
}

async function applyMapping(
  actor: Actor,
  row: DataSetRow,
  hints: MappingHints,
): Promise<DataSetRow> {
  checkMayReread(actor, row);
  checkMapping(hints);
  const { mapping, questions = [] } = readingOf(row) ?? {};
  // The file was already read with the guess, so agreeing to it costs nothing.
  if (row.status === 'mapping' && isDeepStrictEqual(hints, mapping)) {
    if (questions[0]) throw new Refusal(messages.openQuestion(questions[0].text));
    const event = { type: 'ACCEPT_MAPPING', openQuestions: questions.length } as const;
    return advance(actor, row, event, { error: null });
  }
  const job_id = await enqueue(actor, readDataSet, { id: row.id, hints });
  return advance(actor, row, { type: 'MAP' }, { job_id, error: null });
}

/** Keeps the corrections, and reads the file again with them. */
async function correctCells(
  actor: Actor,
  row: DataSetRow,
  edits: CellEdit[],
  hints: MappingHints | undefined,
): Promise<DataSetRow> {
  const reading = readingOf(row);
  if (!reading) throw new Refusal(messages.notNow(row.status), 409);
  checkMayReread(actor, row);
  if (reading.mapping.people?.on) {
    throw new Refusal('The cells of a file of people are private. Correct the file itself.');
  }
  const { first_name, last_name } = await actor.db
    .selectFrom('accounts')
    .select(['first_name', 'last_name'])
    .where('id', '=', actor.accountId)
    .executeTakeFirstOrThrow();
  const all = withCellEdits(cellCorrectionsOf(row), edits, reading, `${first_name} ${last_name}`);
  const cells = edits.map(({ value, ...cell }) => cell);
  await audit(actor, {
    action: 'correct',
    subject: 'dataSet',
    subjectId: row.id,
    detail: { cells },
  });
  const job_id = await enqueue(actor, readDataSet, { id: row.id, hints: hints ?? reading.mapping });
  const changes = { job_id, error: null, corrections: JSON.stringify(all) };
  return advance(actor, row, { type: 'MAP' }, changes);
}

export function editDataSet(actor: Actor, id: number, edit: DataSetEdit): Promise<DataSetRow> {
  return inTransaction(actor, async (scope) => {
    let row = await loadVisible(scope, id);
    if (row.status !== 'mapping' && row.status !== 'pending_confirmation') {
      throw new Refusal(messages.notNow(row.status), 409);
    }
    if (row.revision !== edit.revision) throw new Refusal(httpMessages.stale, 409);
    const { description, meanings, mapping, editMapping, corrections } = edit;
    if (meanings || description !== undefined) {
      const corrected = meanings && withCorrections(row, meanings);
      row = await save(scope, row, { description, meanings: corrected });
    }
    if (meanings?.length || description !== undefined) {
      const detail = { description, indicators: meanings?.map(({ name }) => name) };
      await audit(scope, { action: 'edit', subject: 'dataSet', subjectId: id, detail });
    }
    if (editMapping) row = await advance(scope, row, { type: 'EDIT_MAPPING' });
    if (corrections) return correctCells(scope, row, corrections, mapping);
    return mapping ? applyMapping(scope, row, mapping) : row;
  });
}
