import { findUnit, unitOf } from 'tessera-esg/registry';
import type { StandardCode } from '../../../contract/catalogue';
import type { Factor, FactorSet } from '../../../contract/factors';
import { familyFor } from './clues/family';
import { industryFor } from './clues/industry';
import { says } from './clues/words';
import type { Library } from './library';
import { unitFits } from './unit-fit';

export interface Activity {
  name: string;
  unit: string | null;
  code: StandardCode | null;
}

export interface Suggestion {
  /** Null leaves the activity out, for the `reason`. */
  factor: string | null;
  reason: string | null;
}

const wordsOf = (text: string): string =>
  text
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim();

const NOT_ACTIVITY =
  'sav(ed|ings?)|avoided|targets?|budget(ed)?|forecast|baseline|per|intensity|price|rate|readings?|income|revenue|sales';
const CALORIFIC = /\(?\b(gross|net)( cv)?\b\)?/i;

function reasonToLeaveOut(words: string): string | undefined {
  if (says(words, 'export(s|ed)?|sold')) return 'Exported, not used';
  if (says(words, 'bought|purchased?|tariff|ppa|grid|import(s|ed)?|thermal')) return;
  const made = says(words, 'generat(ed|ion)|on ?site|self|produced');
  const renewable = says(words, 'wind|hydro|renewables?');
  if (says(words, 'solar|pv|photovoltaics?') || (made && renewable)) {
    return 'Generated on site from a renewable source';
  }
  return undefined;
}

/** Those of the newest set come first. */
function factorsOf({ sets }: Library, ...kinds: FactorSet['kind'][]): Factor[] {
  return sets
    .filter(({ kind }) => kinds.includes(kind))
    .sort((a, b) => (b.year ?? 0) - (a.year ?? 0))
    .flatMap(({ factors }) => factors);
}

/** Undefined where the words leave room for doubt. */
export function suggestFactor(activity: Activity, library: Library): Suggestion | undefined {
  const words = wordsOf(activity.name);
  const written = activity.unit?.replace(CALORIFIC, '').trim();
  const unit = written ? (findUnit(written)?.symbol ?? written) : null;
  const kind = unit === null ? null : unitOf(unit).kind;
  const fits = (factor: Factor): boolean => factor.value !== null && unitFits(unit, factor.unit);
  const chosen = (factor: Factor | undefined): Suggestion | undefined =>
    factor && { factor: factor.id, reason: null };

  const own = factorsOf(library, 'own').filter(fits);
  const namesake = own.find(({ name }) => wordsOf(name) === words);
  if (namesake) return chosen(namesake);
  if (says(words, NOT_ACTIVITY)) return undefined;

  if (unit === 'GBP') {
    const industry = industryFor(words);
    const spend = factorsOf(library, 'spend').filter(fits);
    return chosen(spend.find(({ key }) => industry && key === `spend/${industry}`));
  }
  const reason = kind === 'energy' ? reasonToLeaveOut(words) : undefined;
  if (reason) return { factor: null, reason };

  const family = familyFor({ words, code: activity.code, unit, kind });
  if (!family) return undefined;
  const unwanted = says(wordsOf(`${words} ${activity.unit}`), 'net|ncv') ? 'gross' : 'net';
  const fitting = factorsOf(library, 'starter', 'official').filter(
    (factor) => family.test(factor.family) && factor.calorific !== unwanted && fits(factor),
  );
  return chosen(
    fitting.find((factor) => factor.unit === unit) ??
      fitting.find((factor) => unitOf(factor.unit).kind === kind) ??
      fitting[0],
  );
}
