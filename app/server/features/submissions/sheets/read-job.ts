import { formatRange } from 'tessera-esg/registry';
import type { MappingHints } from '../../../../contract/data-set-mapping';
import type { Reading } from '../../../../contract/data-set-preview';
import type { Job } from '../../../platform/jobs/queue';
import { readTask, workFiles } from '../../data-sets';
import { loadAsked, type Asked } from '../requests';
import { seriesIn } from './series';
import { advanceSheet, findSheet } from './store';
import { isTemplate } from './template';

const ROWS_LISTED = 100;

/** A sheet with no dates at all is most likely of the event's period, which may be no calendar year. */
function offeringPeriod(reading: Reading, { first_day, last_day }: Asked): Reading {
  const hasParts = reading.mapping.columns.some(({ role, period }) => role === 'date' || period);
  if (hasParts) return reading;
  const own = { value: `${first_day} to ${last_day}`, label: formatRange([first_day, last_day]) };
  const questions = reading.questions.map((question) => {
    const others = question.choices.filter(({ label }) => label !== own.label);
    return question.key === 'period' ? { ...question, choices: [own, ...others] } : question;
  });
  return { ...reading, questions };
}

/** Reads a supplier's sheet as any upload is read, but with nothing that the organisation's files taught. */
export const readSupplierSheet: Job<{ requestId: number; hints: MappingHints }> = {
  kind: 'read-supplier-sheet',
  isTimed: true,

  async run({ requestId, hints }, { services, scope, signal, report, commit }) {
    const { blobs, config, engine, runTask } = services;
    const sheet = await findSheet(scope, requestId);
    if (!sheet) return;
    const input = {
      path: await blobs.localPath(scope, sheet.blob),
      fileName: sheet.file_name,
      hints: { ...hints, people: { on: false } },
      maxWorkbookBytes: config.limits.workbook,
      listed: ROWS_LISTED,
      corrections: JSON.parse(sheet.corrections),
    };
    const [reading, activity] = await blobs.withScratch(async (folder) => {
      const output = await runTask(readTask, { ...input, folder }, { signal, onProgress: report });
      // The engine reads only stored files.
      return [output.reading, await blobs.adopt(scope, workFiles(folder).activity)] as const;
    });
    try {
      const path = await blobs.localPath(scope, activity);
      const asked = await loadAsked(scope, requestId);
      const series = await seriesIn(engine, path, reading, asked);
      const isReviewed = reading.template || isTemplate(reading) || hints.columns !== undefined;
      const needsMapping = !isReviewed || reading.questions.length > 0;
      const changes = {
        reading: JSON.stringify(offeringPeriod(reading, asked)),
        series: JSON.stringify(series),
      };
      await commit((writing) =>
        advanceSheet(writing, sheet, { type: 'READ', needsMapping }, changes),
      );
    } finally {
      await blobs.remove(scope, activity);
    }
  },

  async onFailure({ requestId }, scope, error) {
    const sheet = await findSheet(scope, requestId);
    if (!sheet) return;
    await advanceSheet(
      scope,
      sheet,
      { type: 'FAIL', readBefore: sheet.reading !== null },
      { error },
    );
  },
};
