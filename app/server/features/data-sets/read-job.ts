import type { MappingHints } from '../../../contract/data-set-mapping';
import { mayHaveCommitted } from '../../platform/database';
import type { Job } from '../../platform/jobs/queue';
import { cellCorrectionsOf } from './corrections';
import { precedentsFor } from './memory';
import { readTask, workFiles } from './read-task';
import { advance, EMPTIED, loadDataSet, removeBlobs } from './store';

const ROWS_LISTED = 100;

export const readDataSet: Job<{ id: number; hints: MappingHints }> = {
  kind: 'read-data-set',
  isTimed: true,

  async run({ id, hints }, { services, scope, signal, report, commit }) {
    const { blobs, config, runTask } = services;
    const before = await loadDataSet(scope, id);
    if (!before.original_blob) return;
    const path = await blobs.localPath(scope, before.original_blob);
    const precedents = await precedentsFor(
      scope,
      before,
      Object.keys(hints).length === 0 && !before.reading,
    );

    await blobs.withScratch(async (folder) => {
      const { reading, names } = await runTask(
        readTask,
        {
          path,
          fileName: before.file_name,
          hints,
          folder,
          maxWorkbookBytes: config.limits.workbook,
          listed: ROWS_LISTED,
          corrections: cellCorrectionsOf(before),
          precedents,
        },
        { signal, onProgress: report },
      );
      const files = workFiles(folder);
      const made = {
        activity_blob: await blobs.adopt(scope, files.activity),
        rejected_blob: reading.rejected > 0 ? await blobs.adopt(scope, files.rejected) : null,
      };
      const reviewed = reading.template || reading.remembered || hints.columns !== undefined;
      const needsMapping = !reviewed || reading.questions.length > 0;
      const changes = {
        ...made,
        reading: JSON.stringify(reading),
        names: JSON.stringify(names),
        records: reading.records,
        rejected: reading.rejected,
        date_from: reading.from,
        date_to: reading.to,
      };
      try {
        await commit(async (writing) => {
          const row = await loadDataSet(writing, id);
          await advance(writing, row, { type: 'READ', needsMapping }, changes);
        });
      } catch (error) {
        if (!mayHaveCommitted(error)) await removeBlobs(blobs, scope, made);
        throw error;
      }
      await removeBlobs(blobs, scope, { ...before, original_blob: null });
    });
  },

  async onFailure({ id }, scope, error, { blobs }) {
    const row = await loadDataSet(scope, id);
    const readBefore = row.reading !== null;
    await advance(scope, row, { type: 'FAIL', readBefore }, { ...(!readBefore && EMPTIED), error });
    if (!readBefore) await removeBlobs(blobs, scope, row);
  },
};
