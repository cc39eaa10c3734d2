import type { DataSetStatus, NamedMeaning } from '../../../contract/data-sets';
import type { Scope } from '../../platform/database';
import { loadAliases, loadIndicators } from '../catalogue';
import { guessMeanings } from './guess/guess-meaning';
import { readingOf } from './store';
import type { DataSetRow } from './table';

export function correctionsOf({ meanings }: DataSetRow): NamedMeaning[] {
  return JSON.parse(meanings);
}

/** For each indicator in the file: the user's correction, else the catalogue's word, else a guess. */
export async function meaningsOf(
  scope: Scope,
  row: DataSetRow,
): Promise<DataSetStatus['indicators']> {
  const reading = readingOf(row);
  if (!reading) return [];
  const ids = await loadAliases(scope, 'indicator');
  const catalogue = new Map((await loadIndicators(scope)).map((each) => [each.id, each]));
  const corrections = new Map(correctionsOf(row).map((each) => [each.name, each]));
  return guessMeanings(reading.totals).map((guess) => {
    const { name } = guess;
    const listed = catalogue.get(ids.get(name) ?? 0);
    if (!listed) return { ...(corrections.get(name) ?? guess), known: false };
    const { id, revision, ...meaning } = listed;
    return { ...(corrections.get(name) ?? meaning), name, known: true };
  });
}
