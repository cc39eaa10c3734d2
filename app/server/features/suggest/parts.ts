import { findUnit, type Calendar, type Unit, type WidgetDefinition } from 'tessera-esg/registry';
import type { GroupingField, MeasureField } from '../../../contract/query';
import type { LabelValue } from '../query';
import { phraseOf, type Link, type Phrase } from './grammar';
import type { Lexicon } from './lexicon';
import { wordsOf, type Word } from './words';

/** Where there is a list, the words could mean any of it, the likeliest first. */
type Meaning =
  | Phrase
  | { kind: 'measure'; fields: MeasureField[] }
  | { kind: 'grouping'; fields: GroupingField[] }
  | { kind: 'value'; values: LabelValue[]; keys: string[] }
  | { kind: 'widget'; widget: WidgetDefinition }
  | { kind: 'unit'; unit: Unit }
  | { kind: 'unknown' };

/** Some words of a prompt, and the word that links them to those before. */
export type Part = Meaning & { text: string; after?: Link };

const LONGEST_NAME = 12;

/** "scope 1 and 2" is "scope 1 and scope 2". */
function spelledOut(prompt: string): string {
  return prompt.replace(
    /\b(scopes?)\s*([123](?:\s*(?:,|&|\+|and|or|vs)\s*[123])*)\b/gi,
    (_, word: string, list: string) =>
      (list.match(/\d/g) ?? []).map((digit) => `${word} ${digit}`).join(' and '),
  );
}

interface Setting {
  lexicon: Lexicon;
  calendar: Calendar;
  after?: Link;
  /** A measure has been named already. */
  measured: boolean;
}

function meaningOf(
  keys: string[],
  { lexicon, calendar, after, measured }: Setting,
): Meaning | undefined {
  const phrase = phraseOf(keys, calendar);
  const isFiller = phrase?.kind === 'link' && phrase.link === 'filler';
  if (phrase && !isFiller) return phrase;
  // "by" or "and" within a run of words is the user's, and not part of some longer name.
  const loose =
    keys.every((key) => !phraseOf([key], calendar)) && keys.some((key) => /\p{L}{2}/u.test(key));
  const found = <T>(items: T[], meaning: (items: T[]) => Meaning): Meaning | undefined =>
    items.length > 0 ? meaning(items) : undefined;
  const part = <T>(names: { partial(keys: string[]): T[] }): T[] =>
    loose ? names.partial(keys) : [];
  const asMeasure = (fields: MeasureField[]): Meaning => ({ kind: 'measure', fields });
  const asGrouping = (fields: GroupingField[]): Meaning => ({ kind: 'grouping', fields });
  const asValue = (values: LabelValue[]): Meaning => ({ kind: 'value', values, keys });

  const named = lexicon.measures.whole(keys);
  const measure = found(
    named.length > 0 ? [...new Set([...named, ...part(lexicon.measures)])] : [],
    asMeasure,
  );
  const grouping = found(lexicon.groupings.whole(keys), asGrouping);
  if (phrase) return (after === 'by' ? grouping : measure) ?? phrase;

  const [type] = lexicon.widgets.whole(keys);
  const widget = type && { kind: 'widget' as const, widget: type };
  const someGrouping = found(part(lexicon.groupings), asGrouping);
  const value = found(lexicon.values.whole(keys), asValue);
  const someValue = found(part(lexicon.values), asValue);
  const unit = keys.join('').length > 1 ? findUnit(keys.join(' ')) : undefined;
  const expected = {
    by: grouping ?? (measure ? undefined : someGrouping),
    as: widget,
    at: measured && !measure ? (value ?? (grouping && someValue)) : undefined,
    not: value ?? someValue,
  };
  return (
    Object.entries(expected).find(([link]) => link === after)?.[1] ??
    measure ??
    (after === 'by' ? undefined : widget) ??
    grouping ??
    (unit && { kind: 'unit', unit }) ??
    found(part(lexicon.measures), asMeasure) ??
    value ??
    someGrouping ??
    someValue
  );
}

/** The longest run of words at the start that means something. */
function nextPart(words: Word[], setting: Setting): [Meaning, length: number] {
  for (let length = Math.min(words.length, LONGEST_NAME); length > 0; length--) {
    const meaning = meaningOf(
      words.slice(0, length).map(({ key }) => key),
      setting,
    );
    if (meaning) return [meaning, length];
  }
  return [{ kind: 'unknown' }, 1];
}

export function partsOf(prompt: string, lexicon: Lexicon, calendar: Calendar): Part[] {
  const words = wordsOf(spelledOut(prompt)).map(({ text, key }) => ({
    text,
    key: lexicon.spelling(key),
  }));
  const parts: Part[] = [];
  let after: Link | undefined;
  while (words.length > 0) {
    const measured = parts.some(({ kind }) => kind === 'measure');
    const [meaning, length] = nextPart(words, { lexicon, calendar, after, measured });
    const text = words
      .splice(0, length)
      .map((word) => word.text)
      .join(' ');
    parts.push({ ...meaning, text, after });
    if (meaning.kind !== 'link') after = undefined;
    // In "not at Leeds", it is the "not" that counts.
    else if (meaning.link !== 'filler' && !(after === 'not' && meaning.link === 'at'))
      after = meaning.link;
  }
  return parts;
}

export function partsOfKind<Kind extends Part['kind']>(
  parts: Part[],
  kind: Kind,
): Extract<Part, { kind: Kind }>[] {
  return parts.filter((part): part is Extract<Part, { kind: Kind }> => part.kind === kind);
}

export function hasLink(parts: Part[], link: Link): boolean {
  return partsOfKind(parts, 'link').some((part) => part.link === link);
}
