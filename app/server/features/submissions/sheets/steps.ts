import { isDeepStrictEqual } from 'node:util';
import { dataSetMessages } from '../../../../contract/data-sets';
import { httpMessages } from '../../../../contract/endpoint';
import { sumOf } from '../../../../contract/submission-figures';
import {
  sheetMessages as messages,
  type Sheet,
  type SheetChoice,
  type SheetEdit,
} from '../../../../contract/submission-sheets';
import type { Scope } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import { enqueue, findJob } from '../../../platform/jobs/queue';
import { checkMapping, withCellEdits } from '../../data-sets';
import { indicatorsOf } from '../../events';
import { loadDraft, saveDraft } from '../drafts';
import { addEvidence, type SentFile } from '../evidence';
import type { Asked } from '../requests';
import { matchesOf } from './offers';
import { readSupplierSheet } from './read-job';
import type { Series } from './series';
import {
  advanceSheet,
  dropSheet,
  findSheet,
  readingIn,
  stateAfter,
  type StoredSheet,
} from './store';

// Each step that writes is called with the request locked.

const seriesOf = ({ series }: StoredSheet): Series[] => JSON.parse(series);

export async function describeSheet(scope: Scope, asked: Asked): Promise<Sheet | null> {
  const sheet = await findSheet(scope, asked.id);
  if (!sheet) return null;
  const job = sheet.job_id === null ? undefined : await findJob(scope, sheet.job_id);
  const series = seriesOf(sheet);
  return {
    fileName: sheet.file_name,
    processState: sheet.status,
    revision: sheet.revision,
    progress: job?.progress ?? 0,
    error: sheet.error,
    preview: sheet.status === 'processing' ? null : readingIn(sheet),
    outside: series.reduce((sum, { outside }) => sum + outside, 0),
    matches: matchesOf(indicatorsOf(asked), series),
  };
}

/** Resolves to the sheet that this one takes the place of. */
export async function startSheet(
  scope: Scope,
  { id }: Asked,
  file: SentFile,
): Promise<StoredSheet | undefined> {
  const earlier = await dropSheet(scope, id);
  await scope.db
    .insertInto('submission_sheets')
    .values({
      ...file,
      organisation_id: scope.organisationId,
      request_id: id,
      status: 'processing',
      job_id: await enqueue(scope, readSupplierSheet, { requestId: id, hints: {} }),
      // A page that still shows the earlier sheet must not act on this one.
      revision: (earlier?.revision ?? 0) + 2,
    })
    .execute();
  return earlier;
}

async function loadSeen(scope: Scope, { id }: Asked, revision: number): Promise<StoredSheet> {
  const sheet = await findSheet(scope, id);
  if (!sheet) throw new Refusal(messages.none, 409);
  if (sheet.revision !== revision) throw new Refusal(httpMessages.stale, 409);
  return sheet;
}

export async function editSheet(scope: Scope, asked: Asked, edit: SheetEdit): Promise<void> {
  const sheet = await loadSeen(scope, asked, edit.revision);
  const reading = readingIn(sheet);
  if (!reading) throw new Refusal(dataSetMessages.notNow(sheet.status), 409);
  if (edit.editMapping) return advanceSheet(scope, sheet, { type: 'EDIT_MAPPING' });

  const { mapping: hints = reading.mapping, corrections: edits = [] } = edit;
  checkMapping(hints);
  const [question] = reading.questions;
  if (
    sheet.status === 'mapping' &&
    edits.length === 0 &&
    isDeepStrictEqual(hints, reading.mapping)
  ) {
    if (question) throw new Refusal(dataSetMessages.openQuestion(question.text));
    return advanceSheet(
      scope,
      sheet,
      { type: 'ACCEPT_MAPPING', openQuestions: 0 },
      { error: null },
    );
  }
  const all = withCellEdits(JSON.parse(sheet.corrections), edits, reading, asked.supplier_name);
  const job_id = await enqueue(scope, readSupplierSheet, { requestId: asked.id, hints });
  const changes = { job_id, error: null, corrections: JSON.stringify(all) };
  return advanceSheet(scope, sheet, { type: 'MAP' }, changes);
}

function chosenFigures(asked: Asked, sheet: StoredSheet, choice: SheetChoice): Map<string, string> {
  const wanted = indicatorsOf(asked);
  const matches = matchesOf(wanted, seriesOf(sheet));
  return new Map(
    choice.figures.map(({ key, offers: ids }) => {
      const offers = matches.find((match) => match.key === key)?.offers ?? [];
      const chosen = offers.filter(({ id }) => ids.includes(id));
      const { name = key } = wanted.find((one) => one.key === key) ?? {};
      if (chosen.length !== ids.length) throw new Refusal(messages.notOffered(name));
      return [key, sumOf(chosen.map(({ value }) => value))];
    }),
  );
}

/** Puts the chosen figures into the draft. Resolves to the sheet, unless it is kept as evidence. */
export async function confirmSheet(
  scope: Scope,
  asked: Asked,
  choice: SheetChoice,
): Promise<StoredSheet | undefined> {
  const { revision, skipRejected = false, attach } = choice;
  const sheet = await loadSeen(scope, asked, revision);
  const { records = 0, rejected = 0 } = readingIn(sheet) ?? {};
  if (rejected > 0 && !skipRejected) throw new Refusal(dataSetMessages.invalidRecords);
  const chosen = chosenFigures(asked, sheet, choice);
  if (chosen.size === 0) throw new Refusal(messages.nothingChosen);
  stateAfter(sheet, { type: 'CONFIRM', records, rejected, skipRejected });

  const draft = await loadDraft(scope, asked);
  const figures = [
    ...draft.figures.filter(({ key }) => !chosen.has(key)),
    ...[...chosen].map(([key, value]) => ({ key, value })),
  ];
  await saveDraft(scope, asked, { ...draft, figures });
  await dropSheet(scope, asked.id);
  if (!attach) return sheet;
  const { file_name, blob, size } = sheet;
  await addEvidence(scope, asked, { file_name, blob, size });
  return undefined;
}
