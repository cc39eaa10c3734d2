import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { linesOf } from './ledger/lines';
import { describeKey, findDimension } from './plan/dimensions';
import { withReader } from './store/reader';
import { sourceOf } from './store/summaries';

export interface LabelValue {
  member: string;
  value: string;
  label: string;
}

const MOST_VALUES = 100_000;

/** The values of these groupings in the records that the user may see, the commonest first. */
export function listValues(
  services: Services,
  actor: Actor,
  members: string[],
  dataSet?: number,
): Promise<LabelValue[]> {
  return withReader(services, actor, undefined, async (reader) => {
    const { snapshot, rows } = reader;
    const lists = members.map(async (member) => {
      const dimension = findDimension(snapshot, member);
      const records = dimension.ofEmissions
        ? linesOf(reader, 'location', snapshot.streams, true)
        : reader.records;
      const { from, count } = sourceOf(reader, { by: [dimension.key(), 'data_set_id'] }, records);
      const found = await rows(
        `SELECT ${dimension.key()} AS key FROM ${from}
         WHERE key IS NOT NULL ${dataSet ? `AND data_set_id = ${snapshot.successors.get(String(dataSet)) ?? dataSet}` : ''}
         GROUP BY key ORDER BY ${count()} DESC, key LIMIT ${MOST_VALUES}`,
      );
      return found.flatMap(({ key = null }) => {
        const { value, label } = describeKey(dimension, key);
        return value === null ? [] : [{ member, value, label }];
      });
    });
    return (await Promise.all(lists)).flat();
  });
}
