import { randomUUID } from 'node:crypto';
import type { Suggestion } from '../../../contract/carbon';
import type { Book, Rule } from '../../../contract/carbon-book';
import type { Indicator } from '../../../contract/catalogue';
import { setTitle } from '../../../contract/factors';
import { isRestricted, type Actor } from '../../platform/actor';
import { inTransaction } from '../../platform/database';
import { raiseDataVersion } from '../accounts';
import { loadBook } from '../carbon-book';
import { loadAliases, loadIndicators } from '../catalogue';
import { loadLibrary, suggestFactor, type Library } from '../factors';
import { record, refuseRestricted } from './book';

type Measured = Pick<Indicator, 'name' | 'unit' | 'code'>;

export function suggestionFor(measured: Measured, library: Library): Suggestion | undefined {
  const found = suggestFactor(measured, library);
  if (!found) return undefined;
  const [newest] = found.factor === null ? [] : library.yearsOf(found.factor);
  return {
    ...found,
    name: newest?.factor.name ?? null,
    value: newest?.factor.value ?? null,
    unit: newest?.factor.unit ?? null,
    scope: newest?.factor.scope ?? null,
    set: newest ? setTitle(newest.set) : null,
    uk: newest?.set.uk ?? false,
  };
}

const isDecided = ({ rules }: Book, id: number | undefined): boolean =>
  rules.some(({ indicator }) => indicator === id);

/** Nothing for a user who could not accept it. */
export async function suggestFactors(
  actor: Actor,
  indicators: Measured[],
): Promise<(Suggestion & { indicator: string })[]> {
  if (isRestricted(actor)) return [];
  const { book } = await loadBook(actor);
  const [library, ids] = [await loadLibrary(actor, book), await loadAliases(actor, 'indicator')];
  return indicators.flatMap((one) => {
    const suggestion = !isDecided(book, ids.get(one.name)) && suggestionFor(one, library);
    return suggestion ? { ...suggestion, indicator: one.name } : [];
  });
}

export function acceptSuggestions(actor: Actor, names: string[]): Promise<number> {
  refuseRestricted(actor);
  return inTransaction(actor, async (scope) => {
    await raiseDataVersion(scope);
    const { book, revision } = await loadBook(scope);
    const [library, ids] = [await loadLibrary(scope, book), await loadAliases(scope, 'indicator')];
    const wanted = new Set(names.map((name) => ids.get(name)));
    const added = (await loadIndicators(scope))
      .filter(
        ({ id, aggregation }) => wanted.has(id) && aggregation === 'sum' && !isDecided(book, id),
      )
      .flatMap((indicator): Rule[] => {
        const suggested = suggestFactor(indicator, library);
        const plain = {
          conditions: [],
          country: null,
          scope: null,
          scope3Category: null,
          source: null,
        };
        return suggested
          ? [{ id: randomUUID(), indicator: indicator.id, ...plain, ...suggested }]
          : [];
      });
    const next = { book: { ...book, rules: [...book.rules, ...added] }, revision: revision + 1 };
    if (added.length > 0) await record(scope, next, ['rules']);
    return added.length;
  });
}
