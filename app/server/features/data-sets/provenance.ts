import type { Change } from '../../../contract/raw-documents';
import type { Actor } from '../../platform/actor';
import type { Content } from '../../platform/blobs';
import type { Services } from '../../platform/services';
import { holdsPeople } from './people/guard';
import { nameOf } from './scans/corrections';
import { documentsBehind } from './scans/originals';
import { uploadBehind } from './scans/store';
import { loadDataSet, readingOf } from './store';

/** Where a data set came from, for someone who checks it. */
export interface Provenance {
  id: number;
  fileName: string;
  uploadedBy: string;
  uploadedAt: string;
  sha256: string | null;
  corrections: { place: string; was: string; value: string; by: string; at: string }[];
  /** The file that its rows are numbered in. One of people's data is never given out. */
  read?: () => Content;
  /** For a scan, the bills that the file was made from. */
  documents?: { name: string; content: Content }[];
}

/** For someone who may see all of its rows. */
export async function provenanceOf(
  services: Services,
  actor: Actor,
  id: number,
): Promise<Provenance> {
  const row = await loadDataSet(actor, id);
  const known = {
    id,
    fileName: row.file_name,
    uploadedBy: await nameOf(actor, row.uploaded_by),
    uploadedAt: row.uploaded_at,
    sha256: row.sha256,
  };
  const { original_blob: original } = row;
  if (holdsPeople(row) || !original) return { ...known, corrections: [] };

  const scanned: Change[] = JSON.parse((await uploadBehind(actor, id))?.changes ?? '[]');
  const corrections = [
    ...scanned.map(({ column, from, to, by, at }) => ({
      place: column,
      was: from,
      value: to,
      by,
      at,
    })),
    ...(readingOf(row)?.corrections ?? []).map(({ sheet, row: number, column, ...change }) => ({
      place: [sheet, `row ${number}`, column].filter(Boolean).join(', '),
      ...change,
    })),
  ];
  return {
    ...known,
    corrections,
    read: () => services.blobs.read(actor, original),
    documents: await documentsBehind(services, actor, id),
  };
}
