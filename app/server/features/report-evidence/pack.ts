import { createHash } from 'node:crypto';
import type { Download } from '../../../contract/endpoint';
import type { SourceRow } from '../../../contract/query';
import { figureFor } from '../../../contract/report-content';
import type { Content } from '../../platform/blobs';
import { zipped, type ZipEntry } from '../../platform/zip';
import { provenanceOf, type Provenance } from '../data-sets';
import type { Asker } from '../report-figures';
import {
  commentsOf,
  differencesOf,
  findAttachment,
  historyOf,
  loadRound,
  readPinned,
  toDownload,
  type Report,
} from '../reports';
import { words } from './messages';
import { countingOf, pathOfRows } from './redo';
import { rowsCsv, type Tally } from './rows-csv';
import { sheetsOf, type Evidence, type PackedFile } from './sheets';
import { toWorkbook } from './workbook';

/** A user's file name, as a name in one folder that every system can unpack. */
function safeName(id: number, fileName: string): string {
  const plain = fileName.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_').replace(/[. ]+$/, '');
  return `${id}-${[...plain].slice(-60).join('')}`;
}

const originalPath = ({ id, fileName }: Provenance): string =>
  `originals/${safeName(id, fileName)}`;

async function* entriesOf(
  { services, actor }: Asker,
  evidence: Evidence,
): AsyncGenerator<ZipEntry> {
  const { round, dataSets, files, rowFiles } = evidence;
  /** Notes the checksum of what passes through, so it is of the bytes in the pack. */
  function entry(file: Omit<PackedFile, 'sha256'>, source: ZipEntry['content']): ZipEntry {
    async function* content(): Content {
      const hash = createHash('sha256');
      for await (const chunk of source) {
        hash.update(chunk);
        yield chunk;
      }
      files.push({ ...file, sha256: hash.digest('hex') });
    }
    return { name: file.path, content: content() };
  }

  const paths = new Map(dataSets.map((one) => [one.id, originalPath(one)]));
  const pathOf = (row: SourceRow): string => paths.get(row.dataSetId) ?? row.fileName;
  for (const pinned of round.rows) {
    const figure = figureFor(round.content, pinned.key);
    if (!figure) continue;
    const [path, counting] = [pathOfRows(figure, pinned), countingOf(figure, pinned.side)];
    const tally: Tally = {};
    const rows = readPinned(services, actor, pinned);
    yield entry({ path }, rowsCsv(rows, { counting, labels: pinned.labels, pathOf }, tally));
    rowFiles.push({ ...pinned, path, unit: counting.unit, sum: tally.sum?.toNumber() });
  }
  for (const dataSet of dataSets) {
    const file = { path: originalPath(dataSet), source: dataSet };
    if (dataSet.read) yield entry(file, dataSet.read());
    else files.push({ ...file, sha256: dataSet.sha256 ?? '', isWithheld: true });
    for (const [at, { name, content }] of (dataSet.documents ?? []).entries()) {
      const path = `originals/${dataSet.id}-documents/${safeName(at + 1, name)}`;
      yield entry({ path, source: { ...dataSet, fileName: name } }, content);
    }
  }
  for (const { id, fileName } of round.content.attachments) {
    const { content } = toDownload(services, await findAttachment(actor, id));
    const file = { path: `attachments/${safeName(id, fileName)}`, source: { fileName } };
    yield entry(file, typeof content === 'string' ? [content] : content);
  }
  yield entry({ path: words.index }, [await toWorkbook(sheetsOf(evidence))]);
  const packed = files.filter(({ isWithheld }) => !isWithheld);
  const lines = packed.map(({ sha256, path }) => `${sha256}  ${path}\n`);
  yield { name: words.checksums, content: lines };
}

/** For a report that has been submitted. It checks no rights. */
export async function evidencePack(asker: Asker, report: Report): Promise<Download> {
  const { services, actor } = asker;
  const round = await loadRound(actor, report.id, report.round);
  const ids = [...new Set(round.rows.flatMap(({ dataSetIds }) => dataSetIds))];
  const evidence: Evidence = {
    report,
    round,
    dataSets: await Promise.all(
      ids.sort((a, b) => a - b).map((id) => provenanceOf(services, actor, id)),
    ),
    history: await historyOf(actor, [report.id]),
    comments: await commentsOf(actor, report.id),
    differences: await differencesOf(asker, report),
    files: [],
    rowFiles: [],
  };
  return {
    fileName: words.packName(report.name),
    contentType: 'application/zip',
    content: zipped(entriesOf(asker, evidence)),
  };
}
