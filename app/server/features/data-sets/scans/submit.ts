import { Readable } from 'node:stream';
import type { MappingHints } from '../../../../contract/data-set-mapping';
import { describeFault, faultsOf } from '../../../../contract/raw-checks';
import { linesOf, type FileSchema, type RawDocument } from '../../../../contract/raw-documents';
import { rawMessages as messages, type Submission } from '../../../../contract/raw-uploads';
import type { Actor } from '../../../platform/actor';
import { inTransaction } from '../../../platform/database';
import { Refusal } from '../../../platform/errors';
import type { Services } from '../../../platform/services';
import { uploadDataSet } from '../upload';
import { correctUpload } from './corrections';
import { METHOD_HEADING, methodOf, templateRows, toCsv } from './records';
import { nameFor } from './start';
import { checkRevision } from './steps';
import {
  advanceUpload,
  filesOf,
  lockUpload,
  saveUpload,
  schemaIn,
  type FileRow,
  type UploadRow,
} from './store';

function keptDocuments(schema: FileSchema, files: FileRow[]): RawDocument[] {
  const kept = schema.properties.documents.filter(({ leftOut }) => !leftOut);
  if (kept.length === 0) throw new Refusal(messages.allLeftOut);
  for (const document of kept) {
    const [fault] = faultsOf(document, linesOf(schema, document));
    const name = files.find(({ id }) => id === document.fileId)?.file_name;
    if (fault) throw new Refusal(`${name}: ${describeFault(fault)}`);
  }
  return kept;
}

/** Hands the checked lines to the one pipeline, as a file in the template. */
export function submitUpload(
  services: Services,
  actor: Actor,
  id: number,
  { fileSchema, submissionId = id, revision }: Submission,
): Promise<UploadRow> {
  return inTransaction(actor, async (scope) => {
    let upload = await lockUpload(scope, id);
    if (submissionId !== id) throw new Refusal(messages.otherSubmission);
    checkRevision(upload, revision);
    if (fileSchema) upload = await correctUpload(scope, upload, fileSchema);
    upload = await advanceUpload(scope, upload, { type: 'SUBMIT' });
    const schema = schemaIn(upload.draft);
    if (!schema) throw new Refusal(messages.notNow(upload.state), 409);

    const files = await filesOf(scope, id);
    const kept = keptDocuments(schema, files);
    const used = files.filter((file) => kept.some(({ fileId }) => fileId === file.id));
    const [kind, otherKind] = new Set(kept.map((document) => document.kind));
    const [method, otherMethod] = new Set(kept.map(methodOf));
    const hints: MappingHints = {
      decimalMark: '.',
      method: otherMethod ? undefined : method,
      columns: [{ heading: METHOD_HEADING, role: 'label', field: 'method' }],
    };
    const dataSet = await uploadDataSet(services, scope, {
      fileName: nameFor(used.map(({ file_name }) => file_name)),
      content: Readable.from([toCsv(templateRows(schema, files))]),
      description: upload.description,
      hints,
      sourceType: kind === 'sheet' && !otherKind ? 'custom' : 'ocr',
      documentType: otherKind ? 'mixed' : kind === 'sheet' ? 'financial' : kind,
    });
    return saveUpload(scope, upload, { data_set_id: dataSet.id });
  });
}
