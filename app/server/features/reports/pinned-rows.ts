import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream';
import { promisify } from 'node:util';
import { createGunzip, createGzip } from 'node:zlib';
import type { SourceRow, SourceRowPage } from '../../../contract/query';
import type { Figure } from '../../../contract/report-content';
import type { Scope } from '../../platform/database';
import type { Services } from '../../platform/services';
import { eachSourceRow, type Listed } from '../query';
import { listingsOf, type Asker } from '../report-figures';

// The engine knows only today's data, so submitting stores the rows behind each figure.

export interface PinnedRows {
  key: string;
  /** They are those of a year earlier. */
  previous: boolean;
  /** 1 for what a ratio is divided by, and else 0. */
  side: number;
  /** One SourceRow a line, as JSON, gzipped. */
  blob: string;
  labels: string[];
  total: number;
  dataSetIds: number[];
}

async function pin(
  { services, actor, signal }: Asker,
  listed: Listed,
): Promise<Omit<PinnedRows, 'key' | 'previous' | 'side'>> {
  const packed = createGzip({ level: 1 });
  const dataSetIds = new Set<number>();
  let total = 0;
  const write = promisify((lines: string, done: (error?: Error | null) => void) =>
    packed.write(lines, done),
  );
  const reading = eachSourceRow(services, actor, listed, signal, async (rows) => {
    for (const { dataSetId } of rows) dataSetIds.add(dataSetId);
    total += rows.length;
    await write(rows.map((row) => `${JSON.stringify(row)}\n`).join(''));
  });
  reading.then(
    () => packed.end(),
    () => packed.destroy(),
  );
  const [labels, stored] = await Promise.all([reading, services.blobs.put(actor, packed)]);
  return { blob: stored.key, labels, total, dataSetIds: [...dataSetIds].sort((a, b) => a - b) };
}

/** Stores all of them or none. The caller removes them with `unpin` if it does not keep them. */
export async function pinRows(
  asker: Asker,
  figures: Record<string, Figure>,
): Promise<PinnedRows[]> {
  const pinned: PinnedRows[] = [];
  try {
    for (const [key, figure] of Object.entries(figures)) {
      for (const [previous, year] of [[false, figure] as const, [true, figure.previous] as const]) {
        if (!year || year.value === null) continue;
        for (const [side, listed] of listingsOf(year.query).entries()) {
          if (listed) pinned.push({ key, previous, side, ...(await pin(asker, listed)) });
        }
      }
    }
    return pinned;
  } catch (error) {
    await unpin(asker.services, asker.actor, pinned);
    throw error;
  }
}

export async function unpin({ blobs }: Services, scope: Scope, rows: PinnedRows[]): Promise<void> {
  for (const { blob } of rows) await blobs.remove(scope, blob);
}

/** From the row at `skip`, counting from 0. */
export async function* readPinned(
  { blobs }: Services,
  scope: Scope,
  { blob }: PinnedRows,
  skip = 0,
): AsyncGenerator<SourceRow> {
  // A failure of either stream ends the last with it, and so reaches the loop.
  const input = pipeline(blobs.read(scope, blob), createGunzip(), () => undefined);
  let at = 0;
  try {
    for await (const line of createInterface({ input })) if (at++ >= skip) yield JSON.parse(line);
  } finally {
    input.destroy();
  }
}

export async function pageOfPinned(
  services: Services,
  scope: Scope,
  pinned: PinnedRows | undefined,
  { page, pageSize }: { page: number; pageSize: number },
): Promise<SourceRowPage> {
  if (!pinned) return { labels: [], items: [], total: 0 };
  const items: SourceRow[] = [];
  for await (const row of readPinned(services, scope, pinned, (page - 1) * pageSize)) {
    if (items.push(row) === pageSize) break;
  }
  return { labels: pinned.labels, items, total: pinned.total };
}
