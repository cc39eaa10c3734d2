import { join } from 'node:path';
import type { MappingHints } from '../../../contract/data-set-mapping';
import type { Closing, Reading } from '../../../contract/data-set-preview';
import type { Task } from '../../platform/tasks';
import type { Names } from './convert/summarise';
import type { StoredCorrection } from './corrections';
import type { Memory } from './guess/recall';

/** What the organisation and its earlier files say about reading a file. */
export interface Precedents {
  memories: Memory[];
  closings: Closing[];
  yearStart?: string;
  /** Of money that states none. */
  currency?: string;
}

export interface ReadInput {
  path: string;
  fileName: string;
  hints: MappingHints;
  /** Where the task writes its `workFiles`. */
  folder: string;
  maxWorkbookBytes: number;
  /** How many rejected and left-out rows to list. */
  listed: number;
  cleanCsv?: boolean;
  corrections?: StoredCorrection[];
  precedents?: Precedents;
}

export interface ReadOutput {
  reading: Reading;
  names: Names;
}

type WorkFile = 'staged' | 'spill' | 'activity' | 'rejected' | 'clean';

export function workFiles(folder: string): Record<WorkFile, string> {
  return {
    staged: join(folder, 'staged.tsv'),
    spill: join(folder, 'spill'),
    activity: join(folder, 'activity.parquet'),
    rejected: join(folder, 'rejected.csv'),
    clean: join(folder, 'clean.csv'),
  };
}

export const readTask: Task<ReadInput, ReadOutput> = {
  name: 'read-data-file',
  run: async (input, report) => (await import('./read-file')).readFile(input, report),
};
