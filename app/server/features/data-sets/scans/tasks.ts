import { readFile } from 'node:fs/promises';
import type { Margins } from '../../../../contract/raw-documents';
import type { FileKind } from '../../../../contract/raw-uploads';
import type { Task } from '../../../platform/tasks';
import type { Extraction } from './extract/extract';
import type { Picture, ScanFile } from './recognise/pages';
import type { PageWords } from './words';

interface Opening {
  path: string;
  kind: FileKind;
  /** Where the pictures of its pages go. */
  folder: string;
  maxWorkbookBytes: number;
}

/** Refuses a file that cannot be used, before anyone chooses pages of it. */
export const openTask: Task<Opening, Picture[]> = {
  name: 'open-raw-file',
  async run({ path, kind, folder, maxWorkbookBytes }, report) {
    if (kind !== 'sheet') {
      return (await import('./recognise/pages')).drawPages({ path, kind }, folder, report);
    }
    await (await import('./extract/sheet')).readSheet(path, maxWorkbookBytes);
    return [];
  },
};

type Reading = ScanFile & { pages: { number: number; crop: Margins }[] };

export const recogniseTask: Task<Reading, PageWords[]> = {
  name: 'recognise-raw-file',
  run: async (input, report) =>
    (await import('./recognise/pages')).readPages(input, input.pages, report),
};

interface Parsing {
  /** Each is a spreadsheet, or the words of a scan as JSON. */
  files: { id: number; isSheet: boolean; path: string }[];
  maxWorkbookBytes: number;
  /** Of money that states none. */
  currency: string;
}

export const parseTask: Task<Parsing, Extraction[]> = {
  name: 'parse-raw-upload',
  async run({ files, maxWorkbookBytes, currency }) {
    const { extract, toExtraction } = await import('./extract/extract');
    const extractions: Extraction[] = [];
    for (const { id, isSheet, path } of files) {
      if (isSheet) {
        const { readSheet } = await import('./extract/sheet');
        extractions.push(toExtraction(id, [await readSheet(path, maxWorkbookBytes, currency)]));
      } else extractions.push(extract(id, JSON.parse(await readFile(path, 'utf8')), currency));
    }
    return extractions;
  },
};

export const rawTasks: Task<unknown, unknown>[] = [openTask, recogniseTask, parseTask];
