import { withCalculations } from '../../../contract/calculations';
import {
  suggestMessages as messages,
  type Suggestion,
  type Suggestions,
  type SuggestQuery,
} from '../../../contract/suggest';
import { sameValue } from '../../../contract/suggestions';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { describeFields, runQuery } from '../query';
import { examplesOf } from './examples';
import { ideasOf, namedIdea } from './ideas';
import { loadLexicon } from './load-lexicon';
import { partsOf, type Part } from './parts';
import { subjectsOf } from './subjects';
import { tryIdea, type Stage } from './try-idea';
import { wishOf, type Wish } from './wish';

const MOST_SUGGESTIONS = 4;

/** With no measure named, one is guessed only for a prompt that is otherwise understood. */
function allowsGuess(parts: Part[]): boolean {
  const has = (kind: Part['kind']): boolean => parts.some((part) => part.kind === kind);
  const purposeMade = parts.some((part) => part.kind === 'widget' && part.widget.starter);
  return !has('unknown') && (has('value') || has('grouping') || purposeMade);
}

function readingOf(parts: Part[], wish?: Wish): Pick<Suggestions, 'understood' | 'unknown'> {
  const understood = parts.flatMap((part) => {
    const meaning = wish?.meanings.get(part);
    return meaning ? [{ text: part.text, meaning }] : [];
  });
  // Words that were read but had no effect are as good as unknown. Links have none of their own.
  const idle = (part: Part): boolean =>
    part.kind === 'unknown' ||
    (wish !== undefined &&
      !wish.meanings.has(part) &&
      part.kind !== 'link' &&
      part.kind !== 'grouping');
  return { understood, unknown: [...new Set(parts.filter(idle).map(({ text }) => text))] };
}

/** Ready charts for a prompt, each tried on the records that this user may see. */
export async function suggest(
  services: Services,
  actor: Actor,
  { prompt, dataSet, from, to }: SuggestQuery,
  signal: AbortSignal,
): Promise<Suggestions> {
  const described = withCalculations(await describeFields(services, actor, { dataSet }, signal));
  const lexicon = prompt.trim()
    ? await loadLexicon(services, actor, described, dataSet)
    : undefined;
  const fields = lexicon?.fields ?? described;
  const parts = lexicon ? partsOf(prompt, lexicon, calendarOf(services, actor)) : [];
  const { subjects, guessed } = subjectsOf(parts, fields);
  const wishes =
    guessed && !allowsGuess(parts) ? [] : subjects.map((one) => wishOf(one, parts, fields));
  const stage: Stage = {
    fields,
    filters: dataSet
      ? [{ member: 'esg.dataSet', operator: 'equals', values: [String(dataSet)] }]
      : [],
    dates: from && to ? [from, to] : undefined,
    run: (query) => runQuery(services, actor, query, signal),
  };

  // The first reading with records gets most of the places, and each further one its best chart.
  const found: { wish: Wish; charts: Suggestion[] }[] = [];
  for (const wish of wishes) {
    const named = namedIdea(wish, fields, guessed);
    if (wish.widget && !named) wish.notes.push(messages.notShown(wish.widget.title));
    // A widget that brings its own data leaves nothing to draw another way.
    const plain = guessed && named?.widget.starter ? [] : ideasOf(wish, services.registry);
    const ideas = [...(named ? [named] : []), ...plain];
    const tried = ideas
      .slice(0, found.length > 0 ? 1 : undefined)
      .map((idea) => tryIdea(idea, stage));
    const charts = (await Promise.all(tried)).filter((chart) => chart !== undefined);
    if (charts.length > 0) found.push({ wish, charts });
    if (found.length === (guessed ? 1 : MOST_SUGGESTIONS - 1)) break;
  }
  const [best, ...others] = found;
  const distinct = (charts: Suggestion[]): Suggestion[] =>
    charts.filter((chart, at) => charts.findIndex((one) => sameValue(one, chart)) === at);
  const own = distinct(best?.charts ?? []);
  const further = distinct([...own, ...others.flatMap(({ charts }) => charts)]).slice(own.length);
  const suggestions = [...own.slice(0, MOST_SUGGESTIONS - further.length), ...further];

  const wish = best?.wish ?? wishes[0];
  return {
    suggestions,
    ...readingOf(parts, wish),
    notes: [...new Set(wish?.notes), ...(wish && !best ? [messages.noRecords] : [])],
    examples: best ? [] : examplesOf(fields),
  };
}
