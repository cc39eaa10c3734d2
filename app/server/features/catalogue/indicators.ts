import type { Generated, Selectable, SelectQueryBuilder } from 'kysely';
import { findUnit } from 'tessera-esg/registry';
import {
  catalogueMessages as messages,
  type Indicator,
  type IndicatorEdit,
  type Meaning,
} from '../../../contract/catalogue';
import { httpMessages } from '../../../contract/endpoint';
import type { ListQuery } from '../../../contract/lists';
import { restatementMessages } from '../../../contract/restatements';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { inTransaction, type Scope, type Tables } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { Refusal } from '../../platform/errors';
import { raiseDataVersion } from '../accounts';
import { noteRestatement } from '../restatements';
import { addAliases, loadAliases, loadOwners } from './aliases';
import { mergedIds } from './merge-store';

interface MeaningColumns {
  unit: string | null;
  aggregation: Meaning['aggregation'];
  percent_scale: Meaning['percentScale'];
  good_direction: Meaning['goodDirection'];
  code: Meaning['code'];
  numerator_id: number | null;
  denominator_id: number | null;
}

interface IndicatorsTable extends MeaningColumns {
  id: Generated<number>;
  organisation_id: number;
  name: string;
  revision: Generated<number>;
}

declare module '../../platform/database' {
  interface Tables {
    indicators: IndicatorsTable;
  }
}

type Row = Selectable<IndicatorsTable> & Pick<Meaning, 'numerator' | 'denominator'>;

/** Those that have not been merged into another. A ratio's side goes by the name that was kept. */
function selectIndicators(scope: Scope): SelectQueryBuilder<Tables, 'indicators', Row> {
  return scope.db
    .selectFrom('indicators')
    .selectAll()
    .select(({ selectFrom }) => {
      const names = selectFrom('indicators as side')
        .leftJoin('merges', (join) =>
          join.onRef('from_id', '=', 'side.id').on('merges.kind', '=', 'indicator'),
        )
        .leftJoin('indicators as kept', 'kept.id', 'kept_id')
        .select(({ fn }) => fn.coalesce('kept.name', 'side.name').as('name'));
      return [
        names.whereRef('side.id', '=', 'indicators.numerator_id').as('numerator'),
        names.whereRef('side.id', '=', 'indicators.denominator_id').as('denominator'),
      ];
    })
    .where('organisation_id', '=', scope.organisationId)
    .where('id', 'not in', mergedIds(scope, 'indicator'));
}

function toIndicator(row: Row): Indicator {
  const { id, name, unit, aggregation, code, numerator, denominator, revision } = row;
  const [percentScale, goodDirection] = [row.percent_scale, row.good_direction];
  return {
    id,
    name,
    unit,
    aggregation,
    percentScale,
    goodDirection,
    code,
    numerator,
    denominator,
    revision,
  };
}

function toColumns(meaning: Meaning, ids: Map<string, number>): MeaningColumns {
  const side = (name: string | null): number | null =>
    meaning.aggregation === 'ratio' ? (ids.get(name ?? '') ?? null) : null;
  return {
    unit: meaning.unit && (findUnit(meaning.unit)?.symbol ?? meaning.unit),
    aggregation: meaning.aggregation,
    percent_scale: meaning.percentScale,
    good_direction: meaning.goodDirection,
    code: meaning.code,
    numerator_id: side(meaning.numerator),
    denominator_id: side(meaning.denominator),
  };
}

export async function loadIndicators(scope: Scope): Promise<Indicator[]> {
  return (await selectIndicators(scope).orderBy('id').execute()).map(toIndicator);
}

export async function listIndicators(
  scope: Scope,
  query: ListQuery,
): Promise<{ items: Indicator[]; total: number }> {
  const { rows, total } = await pageOf(selectIndicators(scope), query, {
    search: ['name', 'code'],
    sorts: { name: 'name', unit: 'unit', aggregation: 'aggregation' },
    fallback: ['id', 'asc'],
  });
  return { items: rows.map(toIndicator), total };
}

/** Sets each indicator's meaning, adding those that are new. Call it inside a transaction. */
export async function registerIndicators(
  scope: Scope,
  indicators: (Meaning & { name: string })[],
): Promise<void> {
  const ids = await loadAliases(scope, 'indicator');
  const isRatio = ({ aggregation }: Meaning): number => Number(aggregation === 'ratio');
  // Ratios go last, since they point at the others.
  for (const indicator of indicators.toSorted((a, b) => isRatio(a) - isRatio(b))) {
    const columns = toColumns(indicator, ids);
    const id = ids.get(indicator.name);
    if (id) {
      await scope.db
        .updateTable('indicators')
        .set((column) => ({ ...columns, revision: column('revision', '+', 1) }))
        .where('id', '=', id)
        .execute();
      continue;
    }
    const added = await scope.db
      .insertInto('indicators')
      .values({ ...columns, organisation_id: scope.organisationId, name: indicator.name })
      .returning(['id', 'name'])
      .executeTakeFirstOrThrow();
    await addAliases(scope, 'indicator', [added]);
    ids.set(added.name, added.id);
  }
  checkRatios(await loadIndicators(scope));
}

/** The parts of a meaning that can move a figure. */
function arithmeticOf(one: Indicator): string {
  const { unit, aggregation, percentScale, code, numerator, denominator } = one;
  return JSON.stringify([unit, aggregation, percentScale, code, numerator, denominator]);
}

export function updateIndicator(actor: Actor, id: number, edit: IndicatorEdit): Promise<Indicator> {
  return inTransaction(actor, async (scope) => {
    await raiseDataVersion(scope);
    const find = selectIndicators(scope).where('id', '=', id);
    const before = await find.executeTakeFirst();
    if (!before) throw new Refusal(messages.noIndicator, 404);
    if (before.revision !== edit.revision) throw new Refusal(httpMessages.stale, 409);

    const ids = await loadOwners(scope, 'indicator');
    const { name } = edit;
    if ((ids.get(name) ?? id) !== id) throw new Refusal(messages.nameTaken(name));
    if (!ids.has(name)) await addAliases(scope, 'indicator', [{ id, name }]);
    await scope.db
      .updateTable('indicators')
      .set({ ...toColumns(edit, ids), name, revision: edit.revision + 1 })
      .where('id', '=', id)
      .execute();
    checkRatios(await loadIndicators(scope));

    const after = toIndicator(await find.executeTakeFirstOrThrow());
    const detail = { before: toIndicator(before), after };
    if (arithmeticOf(detail.before) !== arithmeticOf(after)) {
      await noteRestatement(scope, restatementMessages.meaning(name));
    }
    await audit(scope, { action: 'update', subject: 'indicator', subjectId: id, detail });
    return after;
  });
}

export function checkRatios(indicators: Indicator[]): void {
  const ratios = indicators.filter(({ aggregation }) => aggregation === 'ratio');
  const isPlain = (side: string | null): boolean =>
    side !== null && !ratios.some(({ name }) => name === side);
  const broken = ratios.find((ratio) => !isPlain(ratio.numerator) || !isPlain(ratio.denominator));
  if (broken) throw new Refusal(messages.ratioNeedsSides(broken.name));
}
