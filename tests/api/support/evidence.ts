import { read, utils } from '@e965/xlsx';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';

/** An evidence pack as an auditor's own tools would read it. */
export function openPack(bytes) {
  const files = unzipSync(new Uint8Array(bytes));
  const book = read(files['index.xlsx']);
  const text = (path) => strFromU8(files[path]);
  return {
    files,
    text,
    sheet: (name) => utils.sheet_to_json(book.Sheets[name]),
    csv: (path) => Papa.parse(text(path), { header: true, skipEmptyLines: true }).data,
  };
}
