import { supplierKey } from '../../../../contract/suppliers';
import {
  isMoney,
  isSpendEstimate,
  totalOf,
  within,
  type Activity,
  type Days,
} from '../../accounting';
import { emissionsOf, kindOf } from '../plan/conversions';
import { findDimension } from '../plan/dimensions';
import { inStreams, isIn, type Row } from '../sql';
import type { Reader } from '../store/reader';
import type { Names, Stream } from '../store/snapshot';
import type { Among } from './reads';

/** Tells apart the records of suppliers that have figures of their own, and no others. */
export interface Parties {
  /** A record's `party`, which is 0 for nearly all. */
  partySql: string;
  /** What the records of one party have in common, as columns for `supplierIn`. */
  columnsSql: string;
  supplierIn(row: Row): Activity['supplier'];
}

const NOBODY: Parties = {
  partySql: 'CAST(0 AS UBIGINT)',
  columnsSql: 'NULL AS party_name, NULL AS figure_in, NULL AS figure_category',
  supplierIn: () => undefined,
};

const KG_IN_A_TONNE = 1000;

const isEmissions = (stream: Stream): boolean =>
  kindOf(stream.unit) === 'emissions' && emissionsOf(stream) !== undefined;

export async function partiesOf(
  { names, records, rows }: Among & { names: Names },
  supplierNames: Map<string, number>,
): Promise<Parties> {
  if (supplierNames.size === 0) return NOBODY;
  const idOf = (name: string): number | undefined => supplierNames.get(supplierKey(name));
  const namesWhere = async (condition: string): Promise<string[]> => {
    const found = await rows(
      `SELECT DISTINCT supplier FROM ${records} WHERE ${condition} ORDER BY 1`,
    );
    return found.flatMap(({ supplier }) => supplier ?? []);
  };
  const emitted = inStreams(names.streams.filter(isEmissions));
  const isFigure = `${emitted} AND method = 'supplier' AND scope = 3`;
  const reporting = new Set((await namesWhere(isFigure)).flatMap((name) => idOf(name) ?? []));
  if (reporting.size === 0) return NOBODY;

  const paid = inStreams(names.streams.filter(({ unit }) => isMoney(unit)));
  const mayMeet = `(${paid} OR (${emitted} AND method IN ('spend', 'supplier')))`;
  const spellings = (await namesWhere(mayMeet)).filter((name) => reporting.has(idOf(name) ?? 0));
  const category = findDimension(names, 'esg.scope3Category').key();
  return {
    partySql: `CASE WHEN ${mayMeet} AND ${isIn('supplier', spellings)} THEN CASE WHEN ${isFigure}
      THEN hash(supplier, data_set_id, date, last_date, ${category}) ELSE hash(supplier) END ELSE 0 END`,
    columnsSql: `CASE WHEN party <> 0 THEN supplier END AS party_name,
      CASE WHEN party <> 0 AND ${isFigure} THEN data_set_id END AS figure_in,
      CASE WHEN party <> 0 AND ${isFigure} THEN ${category} END AS figure_category`,
    supplierIn({ party_name, figure_in, figure_category }) {
      const id = party_name ? idOf(party_name) : undefined;
      if (id === undefined) return undefined;
      if (!figure_in) return { id };
      return { id, figure: { dataSet: Number(figure_in), category: figure_category ?? null } };
    },
  };
}

/** Every spelling of a supplier in the records, with the supplier that it means, if any. */
export async function supplierSpellings(reader: Reader): Promise<{ name: string; id?: number }[]> {
  const { supplierNames } = reader.snapshot.policy;
  const all = await reader.rows(`SELECT DISTINCT supplier FROM ${reader.records} ORDER BY 1`);
  return all
    .flatMap(({ supplier }) => supplier ?? [])
    .map((name) => ({ name, id: supplierNames.get(supplierKey(name)) }));
}

/**
 * In tCO2e, what spend under these spellings suggests for these days, whether or not a figure has
 * taken its place. Null where none of that spend has a factor.
 */
export async function spendEstimateOf(
  reader: Reader,
  { id: supplierId, spellings }: { id?: number; spellings: string[] },
  days: Days,
): Promise<number | null> {
  const { accounts, activities } = reader.snapshot;
  const parts = accounts.outcomes
    .flatMap(({ lines, replaced }) => replaced ?? lines)
    .filter((line) => line.rate !== null && isSpendEstimate(line))
    .filter(({ stretch }) => (stretch.activity.supplier?.id ?? supplierId) === supplierId)
    .flatMap((line) => {
      const { activity, window: all } = line.stretch;
      return within([all], days).map((window) => ({ line, activity, window }));
    });
  if (parts.length === 0) return null;
  const records = `(FROM ${reader.records} WHERE ${isIn('supplier', spellings)})`;
  const amountsOf = await activities.amountsBy({ ...reader, records }, parts);
  const kgs = parts.flatMap((part) => amountsOf(part).map((amount) => totalOf(part.line, amount)));
  return kgs.length > 0 ? kgs.reduce((sum, kg) => sum + kg) / KG_IN_A_TONNE : null;
}
