import { supplierKey } from '../../../../contract/suppliers';
import type { Scope } from '../../../platform/database';
import type { Engine } from '../../../platform/engine';
import { loadSupplierNames, selectSuppliers } from '../../suppliers';
import { literal } from '../sql';
import type { Reader } from './reader';
import { readRows, runTogether } from './statements';

/** The supplier that a spelling means, and the organisation's name for it. */
export type MarkOf = (spelling: string) => { id: number | null; name: string | null };

export async function loadMarks(scope: Scope): Promise<{ markOf: MarkOf; anyKnown: boolean }> {
  const ids = await loadSupplierNames(scope);
  const known = await selectSuppliers(scope)
    .clearSelect()
    .select(['supplier_id', 'name'])
    .execute();
  const names = new Map(known.map(({ supplier_id, name }) => [supplier_id, name]));
  const markOf: MarkOf = (spelling) => {
    const id = ids.get(supplierKey(spelling)) ?? null;
    return { id, name: names.get(id ?? 0) ?? null };
  };
  return { markOf, anyKnown: ids.size > 0 };
}

/** Gives each record the mark of its spelling. */
export async function syncSuppliers(engine: Engine, scope: Scope): Promise<void> {
  const owned = `organisation_id = ${scope.organisationId}`;
  const { markOf, anyKnown } = await loadMarks(scope);
  const marks = await readRows(
    engine,
    `SELECT DISTINCT supplier, known_supplier, known_as FROM records WHERE ${owned}
     AND ${anyKnown ? 'supplier' : 'known_supplier'} IS NOT NULL`,
  );
  const changes = marks.flatMap(({ supplier = null, known_supplier, known_as }) => {
    const { id, name } = markOf(supplier ?? '');
    const isRight = known_supplier === (id && String(id)) && known_as === name;
    return isRight ? [] : `(${[supplier, id, name].map(literal).join()})`;
  });
  if (changes.length === 0) return;
  await runTogether(engine, [
    `UPDATE records SET known_supplier = meant.id, known_as = meant.name
     FROM (VALUES ${[...new Set(changes)].join()}) AS meant (spelling, id, name)
     WHERE ${owned} AND supplier = meant.spelling`,
  ]);
}

/**
 * The reader of one supplier's records, without what the organisation keeps beside them: targets,
 * comparison figures, floor areas, and the units of anyone else's records.
 */
export async function forSupplier(reader: Reader): Promise<Reader> {
  const { snapshot } = reader;
  const { book } = snapshot.policy;
  const found = await reader.rows(`SELECT DISTINCT stream FROM ${reader.records}`);
  const own = new Set(found.map(({ stream }) => Number(stream)));
  const records = `(SELECT * REPLACE (nullif(target, target) AS target,
    nullif(comparison_value, comparison_value) AS comparison_value) FROM ${reader.records})`;
  return {
    ...reader,
    records,
    rollUps: undefined,
    unrestricted: records,
    targets: `(FROM ${reader.targets} WHERE false)`,
    snapshot: {
      ...snapshot,
      streams: snapshot.streams
        .filter(({ id }) => own.has(id))
        .map((stream) => ({ ...stream, targeted: false })),
      policy: { ...snapshot.policy, book: { ...book, sites: [] } },
    },
  };
}
