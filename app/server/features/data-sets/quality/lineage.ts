import type { DataSet } from '../../../../contract/data-sets';
import type { Actor } from '../../../platform/actor';
import { describeOther } from './checks';

export type Lineage = Pick<DataSet, 'replaces' | 'replacedBy'>;

type Side = 'older_id' | 'newer_id';
type Other = Parameters<typeof describeOther>[1] & { own: number; records: number };

/** What replaced what, for any one of these data sets. */
export async function lineageOf(actor: Actor, ids: number[]): Promise<(id: number) => Lineage> {
  const others = async (own: Side, other: Side): Promise<Other[]> =>
    ids.length === 0
      ? []
      : actor.db
          .selectFrom('replacements')
          .innerJoin('data_sets', 'data_sets.id', other)
          .select([
            'data_sets.id',
            'file_name',
            'uploaded_by',
            'uploaded_at',
            'replacements.records',
          ])
          .select(({ ref }) => ref(own).as('own'))
          .where('replacements.organisation_id', '=', actor.organisationId)
          .where(own, 'in', ids)
          .where('until_version', 'is', null)
          .orderBy('replacements.id')
          .execute();
  const [older, newer] = [
    await others('newer_id', 'older_id'),
    await others('older_id', 'newer_id'),
  ];
  const of = (rows: Other[], id: number): DataSet['replaces'] =>
    rows.filter(({ own }) => own === id).map((row) => describeOther(actor, row, row.records));
  return (id) => ({ replaces: of(older, id), replacedBy: of(newer, id) });
}
