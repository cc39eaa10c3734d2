import { group } from 'd3';
import {
  unitOf,
  type Category,
  type MeasureColumn,
  type QueryResult,
  type WidgetData,
} from 'tessera-esg/registry';
import { categoriesOf } from '../kit/results';
import { ANY_SOURCE, RULES, type Action } from './actions';
import type { RecommendationOptions } from './definition';

export interface Recommendation extends Action {
  source: Category;
  emissions: number;
  saving: number;
}

const REACH = { cautious: 0.5, typical: 1, bold: 1.5 };

/** An estimate has no more than two digits that mean anything. */
export const roughly = (value: number): number => Number(value.toPrecision(2));

export function areEmissions(column: MeasureColumn | undefined): boolean {
  return Boolean(column?.additive) && unitOf(column?.unit ?? '').kind === 'emissions';
}

/** The code of each source whose records all have the same one. */
function codesOf(result: QueryResult | undefined): Map<string | null | undefined, string> {
  const rows = result?.rows.map((row) => categoriesOf(result, row)) ?? [];
  return new Map(
    [...group(rows, ([source]) => source?.value)].map(([source, own]) => [
      source,
      (own.length === 1 && own[0]?.at(-1)?.value) || '',
    ]),
  );
}

export function actionFor(name: string, code: string): Action {
  const byCode = code ? RULES.find((rule) => rule.code.test(code)) : undefined;
  return byCode ?? RULES.find((rule) => rule.name.test(name)) ?? ANY_SOURCE;
}

/** One action for each of the largest sources, so that their savings can be added. */
export function recommend(
  { main, codes }: WidgetData,
  { ambition, tableRowCount }: Pick<RecommendationOptions, 'ambition' | 'tableRowCount'>,
): Recommendation[] {
  const codeOf = codesOf(codes);
  return main.rows
    .flatMap((row) => {
      const [source] = categoriesOf(main, row);
      const emissions = row.values[0] ?? 0;
      return source && source.value !== null && emissions > 0 ? [{ source, emissions }] : [];
    })
    .sort((a, b) => b.emissions - a.emissions)
    .slice(0, tableRowCount)
    .map(({ source, emissions }) => {
      const action = actionFor(source.label, codeOf.get(source.value) ?? '');
      const reach = Math.round(action.reach * REACH[ambition]);
      return {
        ...action,
        reach,
        source,
        emissions,
        saving: (emissions * reach * action.cut) / 1e4,
      };
    });
}
