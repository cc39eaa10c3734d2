import type { Generated, Selectable } from 'kysely';
import type { DataSetState } from '../../../../machines/data-set-stepper';
import type { SourceType } from '../../../contract/data-sets';

export interface DataSetsTable {
  id: Generated<number>;
  organisation_id: number;
  file_name: string;
  description: Generated<string>;
  status: DataSetState;
  /** Null when only the reading can tell: a template, or any other sheet. */
  source_type: SourceType | null;
  document_type: string | null;
  revision: Generated<number>;
  uploaded_by: number;
  uploaded_at: string;
  original_blob: string | null;
  sha256: string | null;
  activity_blob: string | null;
  rejected_blob: string | null;
  /** The data set that confirming this one will replace whole. */
  replaces_id: number | null;
  /** What it came from has been taken back, so it cannot be restored. */
  is_retracted: Generated<number>;
  job_id: number | null;
  error: string | null;
  /** A Reading, which holds the mapping that made the activity file. */
  reading: string | null;
  names: string | null;
  /** The user's corrections, until confirming moves them to the catalogue. */
  meanings: Generated<string>;
  /** The cells that people corrected, as StoredCorrections. */
  corrections: Generated<string>;
  // Copied from the reading, for the list to show and sort by.
  records: number | null;
  rejected: number | null;
  date_from: string | null;
  date_to: string | null;
}
export type DataSetRow = Selectable<DataSetsTable>;

declare module '../../platform/database' {
  interface Tables {
    data_sets: DataSetsTable;
  }
}
