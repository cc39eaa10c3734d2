import { setImmediate } from 'node:timers/promises';
import { measureSlot, type WidgetDefinition } from 'tessera-esg/registry';
import { coded, totalOf } from '../../../contract/calculations';
import type { Fields, GroupingField, MeasureField } from '../../../contract/query';
import { suggestMessages as messages } from '../../../contract/suggest';
import type { LabelValue } from '../query';
import { GRAMMAR_WORDS } from './grammar';
import {
  CODE_WORDS,
  EMISSIONS,
  GROUPING_WORDS,
  PLACE_WORDS,
  SPELLINGS,
  VALUE_WORDS,
} from './synonyms';
import { corrected, keysOf } from './words';

/** Things that go by names, found by a whole name or by some of its words. */
export interface Names<T> {
  whole(keys: string[]): T[];
  /** Those with the fewest other words first. */
  partial(keys: string[]): T[];
}

/** Everything that one user's prompts can name. */
export interface Lexicon {
  fields: Fields;
  measures: Names<MeasureField>;
  groupings: Names<GroupingField>;
  values: Names<LabelValue>;
  widgets: Names<WidgetDefinition>;
  /** The known word that this one is, or is a slip of. */
  spelling(key: string): string;
}

const AT_A_STRETCH = 2000;

function names<T>(): Names<T> & {
  add(item: T, name: string): void;
  /** A synonym counts only as a whole. */
  alias(items: T[], synonyms: string[]): void;
  words(): string[];
} {
  const byName = new Map<string, T[]>();
  const byWord = new Map<string, { item: T; keys: string[] }[]>();
  const file = <V>(index: Map<string, V[]>, key: string, value: V): void => {
    if (!index.get(key)?.push(value)) index.set(key, [value]);
  };
  return {
    add(item, name) {
      const keys = keysOf(name);
      file(byName, keys.join(' '), item);
      for (const key of new Set(keys)) file(byWord, key, { item, keys });
    },
    alias(items, synonyms) {
      for (const name of synonyms)
        for (const item of items) file(byName, keysOf(name).join(' '), item);
    },
    words: () => [...byWord.keys()],
    whole: (keys) => [...new Set(byName.get(keys.join(' ')))],
    partial(keys) {
      const [rarest = []] = keys
        .map((key) => byWord.get(key) ?? [])
        .sort((a, b) => a.length - b.length);
      return rarest
        .filter((entry) => keys.every((key) => entry.keys.includes(key)))
        .sort((a, b) => a.keys.length - b.keys.length)
        .map(({ item }) => item);
    },
  };
}

function measureNames(fields: Fields): ReturnType<typeof names<MeasureField>> {
  const measures = names<MeasureField>();
  for (const field of fields.measures) {
    // A calculation is made of other names, which must not be taken for parts of its own.
    if (isDerived(field)) measures.alias([field], [field.title]);
    else measures.add(field, field.title);
  }
  measures.alias(
    fields.measures.filter(({ measure }) => measure === 'emissions.co2e'),
    EMISSIONS,
  );
  for (const [code, synonyms] of Object.entries(CODE_WORDS)) {
    const all = coded(fields, code);
    const title = messages.total(synonyms[0] ?? code);
    const summed = all.every((field) => field.aggregation === 'sum' && !isDerived(field));
    const total = summed ? totalOf(all, { member: 'esg.data', indicator: code, title }) : [];
    measures.alias([...total, ...all.filter(isDerived), ...all], synonyms);
  }
  return measures;
}

const isDerived = ({ measure }: MeasureField): boolean =>
  typeof measure !== 'string' && Boolean(measure.title);

function groupingNames({ groupings: all }: Fields): ReturnType<typeof names<GroupingField>> {
  const groupings = names<GroupingField>();
  for (const field of all) groupings.add(field, field.title);
  for (const synonyms of GROUPING_WORDS) {
    // A column that has the very word in its name comes before one that only means it.
    for (const word of synonyms) groupings.alias(groupings.partial(keysOf(word)), [word]);
    groupings.alias(
      synonyms.flatMap((word) => groupings.partial(keysOf(word))),
      synonyms,
    );
  }
  for (const word of PLACE_WORDS) {
    const places = all.filter(({ member }) => member === 'esg.location');
    groupings.alias([...groupings.partial(keysOf(word)), ...places], [word]);
  }
  return groupings;
}

const EVERYDAY = [
  EMISSIONS,
  PLACE_WORDS,
  ...Object.values(CODE_WORDS),
  ...GROUPING_WORDS,
  ...Object.values(VALUE_WORDS),
]
  .flat()
  .flatMap(keysOf);

export async function lexiconOf(
  fields: Fields,
  labels: LabelValue[],
  available: readonly WidgetDefinition[],
): Promise<Lexicon> {
  const [measures, groupings] = [measureNames(fields), groupingNames(fields)];
  const widgets = names<WidgetDefinition>();
  for (const widget of available.filter(({ slots }) => measureSlot(slots))) {
    widgets.add(widget, widget.title);
    widgets.alias([widget], [widget.type]);
  }
  const values = names<LabelValue>();
  for (const [at, value] of labels.entries()) {
    values.add(value, value.label);
    if (at % AT_A_STRETCH === 0) await setImmediate();
  }
  for (const [name, synonyms] of Object.entries(VALUE_WORDS))
    values.alias(values.whole([name]), synonyms);

  const titles = fields.measures.flatMap(({ title }) => keysOf(title));
  const common = [
    ...new Set([
      ...titles,
      ...groupings.words(),
      ...EVERYDAY,
      ...GRAMMAR_WORDS,
      ...widgets.words(),
    ]),
  ];
  const rare = values.words();
  const known = new Set([...common, ...rare]);
  return {
    ...{ fields, measures, groupings, values, widgets },
    spelling(key) {
      if (known.has(key)) return key;
      return SPELLINGS.get(key) ?? corrected(key, common, key.length > 3 ? rare : []) ?? key;
    },
  };
}
