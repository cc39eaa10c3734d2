import {
  DOCUMENT_FIELDS,
  inheriting,
  LINE_COLUMNS,
  type Change,
  type FileSchema,
  type Line,
} from '../../../../contract/raw-documents';
import { rawMessages as messages } from '../../../../contract/raw-uploads';
import type { Actor } from '../../../platform/actor';
import { timestamp, type Scope } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import { auditUpload, saveUpload, schemaIn, type UploadRow } from './store';

type Difference = Omit<Change, 'by' | 'at'>;

const summaryOf = (line?: Line): string =>
  LINE_COLUMNS.flatMap((column) => line?.[column] || []).join(' · ');

/** Every value that is no longer as it was read. */
export function differences(read: FileSchema, now: FileSchema): Difference[] {
  const documents = new Map(now.properties.documents.map((one) => [one.id, one]));
  const ofDocuments = read.properties.documents.flatMap((before) =>
    ([...DOCUMENT_FIELDS, 'kind', 'leftOut'] as const).map((column) => ({
      document: before.id,
      owner: before.id,
      column,
      from: String(before[column]),
      to: String((documents.get(before.id) ?? before)[column]),
    })),
  );
  const [earlier, later] = [read, now].map(
    ({ dataRecords }) => new Map(dataRecords.map((line) => [line.id, line])),
  );
  const lines = new Map([...(earlier ?? []), ...(later ?? [])]);
  const ofLines = [...lines.values()].flatMap(({ id: owner, document }): Difference[] => {
    const [before, after] = [earlier?.get(owner), later?.get(owner)];
    if (!before || !after) {
      return [{ document, owner, column: 'line', from: summaryOf(before), to: summaryOf(after) }];
    }
    return LINE_COLUMNS.map((column) => ({
      document,
      owner,
      column,
      from: before[column],
      to: after[column],
    }));
  });
  return [...ofDocuments, ...ofLines].filter(({ from, to }) => from !== to);
}

/** What was sent, held to the documents that were read. One that it omits stays as it was saved. */
function checked(sent: FileSchema, saved: FileSchema): FileSchema {
  const known = saved.properties.documents;
  const named = [
    ...sent.properties.documents.map(({ id }) => id),
    ...sent.dataRecords.map(({ document }) => document),
  ];
  const unknown = named.find((id) => !known.some((document) => document.id === id));
  if (unknown) throw new Refusal(messages.unknownPart(unknown));
  const ids = new Set(known.map(({ id }) => id));
  const homes = new Map(saved.dataRecords.map(({ id, document }) => [id, document]));
  for (const { id, document } of sent.dataRecords) {
    const isMoved = (homes.get(id) ?? document) !== document;
    if (ids.has(id) || isMoved) throw new Refusal(messages.repeatedId(id));
    ids.add(id);
  }
  const documents = known.map((before) => {
    const { fileId, pages } = before;
    const after = sent.properties.documents.find(({ id }) => id === before.id) ?? before;
    const kind = [before.kind, after.kind].includes('sheet') ? before.kind : after.kind;
    return { ...after, fileId, pages, kind };
  });
  const schema = { ...saved, dataRecords: sent.dataRecords, properties: { documents } };
  return inheriting(inheriting(schema, saved));
}

export async function nameOf({ db }: Scope, accountId: number): Promise<string> {
  const { first_name, last_name } = await db
    .selectFrom('accounts')
    .select(['first_name', 'last_name'])
    .where('id', '=', accountId)
    .executeTakeFirstOrThrow();
  return `${first_name} ${last_name}`;
}

/** Saves the corrected schema. A change stays with the person who made it, whoever saves later. */
export async function correctUpload(
  scope: Actor,
  upload: UploadRow,
  sent: FileSchema,
): Promise<UploadRow> {
  const [read, saved] = [schemaIn(upload.extracted), schemaIn(upload.draft)];
  if (!read || !saved || upload.state !== 'parsed') {
    throw new Refusal(messages.notNow(upload.state), 409);
  }
  const draft = checked(sent, saved);
  const keyOf = ({ owner, column, to }: Difference): string => JSON.stringify([owner, column, to]);
  const recorded: Change[] = JSON.parse(upload.changes);
  const earlier = new Map(recorded.map((change) => [keyOf(change), change]));
  const now = { by: await nameOf(scope, scope.accountId), at: timestamp() };
  const changes = differences(read, draft).map(
    (difference) => earlier.get(keyOf(difference)) ?? { ...difference, ...now },
  );
  const made = differences(saved, draft);
  if (made.length > 0) await auditUpload(scope, upload.id, 'correct', { changes: made });
  return saveUpload(scope, upload, {
    draft: JSON.stringify(draft),
    changes: JSON.stringify(changes),
  });
}
