import { dataSetMessages as messages, type DataSetStatus } from '../../../contract/data-sets';
import { openableUploads, type Actor } from '../../platform/actor';
import { fileWarnings } from './file-warnings';
import { guessMeanings } from './guess/guess-meaning';
import { readingOf } from './store';
import type { DataSetRow } from './table';

/** What would make the figures wrong if this data set were confirmed, though every row is valid. */
export async function warningsFor(
  actor: Actor,
  row: DataSetRow,
  indicators: DataSetStatus['indicators'],
): Promise<string[]> {
  const reading = readingOf(row);
  if (row.status !== 'pending_confirmation' || !reading) return [];
  return [
    ...(await sameFile(actor, row)),
    ...otherScales(row, indicators),
    ...fileWarnings(reading, JSON.parse(row.names ?? '{}'), indicators),
  ];
}

async function sameFile(actor: Actor, { sha256 }: DataSetRow): Promise<string[]> {
  const earlier = await actor.db
    .selectFrom('data_sets')
    .select('file_name')
    .where('organisation_id', '=', actor.organisationId)
    .where('status', '=', 'completed')
    .where('sha256', '=', sha256)
    .where(openableUploads(actor))
    .executeTakeFirst();
  return earlier ? [messages.sameFile(earlier.file_name)] : [];
}

function otherScales(row: DataSetRow, indicators: DataSetStatus['indicators']): string[] {
  const guesses = guessMeanings(readingOf(row)?.totals ?? []);
  return indicators.flatMap(({ name, known, unit, aggregation, percentScale }) => {
    const guess = guesses.find((each) => each.name === name);
    const scaled = known && unit === '%' && aggregation !== 'share' && aggregation !== 'ratio';
    return scaled && guess?.percentScale !== percentScale
      ? [messages.otherScale[percentScale](name)]
      : [];
  });
}
