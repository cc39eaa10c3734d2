import {
  formatRange,
  isTimeGrouping,
  memberOf,
  unitLabel,
  unitOf,
  type Grouping,
  type MemberFilter,
  type Options,
  type RangeChoice,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { isRatio, sideOf } from '../../../contract/calculations';
import type { Fields, MeasureField } from '../../../contract/query';
import { suggestMessages as messages } from '../../../contract/suggest';
import { baseField, groupingTitle, tellingGroupings } from '../../../contract/suggestions';
import { listed } from '../../../contract/listed';
import { lowered, rangeWords } from '../../../contract/title-words';
import type { Benchmark } from './grammar';
import { hasLink, partsOfKind, type Part } from './parts';
import { divided, hasGrouping, narrowed, type Subject } from './subjects';

/** Everything that a prompt asks for, under one reading of its measures. */
export interface Wish {
  fields: MeasureField[];
  groupings: Grouping[];
  filters: MemberFilter[];
  range?: RangeChoice;
  /** A widget must have these to be offered. */
  options: Options;
  /** Each group is wanted as a share of the whole. */
  shares: boolean;
  widget?: WidgetDefinition;
  meanings: Map<Part, string>;
  notes: string[];
}

const USUAL_TOP = 5;
/** More values than these that share some words are found by those words. */
const MOST_LISTED = 20;

const BENCHMARK_OPTIONS: Record<Benchmark, Options> = {
  previousYear: { comparison: 'previousYear' },
  previousPeriod: { comparison: 'previousPeriod' },
  target: { showTarget: true },
  refData: { showRefData: true },
};

function addFilters(wish: Wish, parts: Part[], fields: Fields): void {
  const sources = wish.fields.map(
    (field) => (isRatio(field.measure) && baseField(fields, field.measure)) || field,
  );
  let negated = false;
  for (const part of partsOfKind(parts, 'value')) {
    negated = part.after === 'not' || (negated && (part.after === 'and' || !part.after));
    const [first] = [
      ...part.values.filter(({ member }) => sources.some((field) => hasGrouping(field, member))),
      ...part.values,
    ];
    if (!first) continue;
    const { member } = first;
    const found = part.values.filter((one) => one.member === member);
    const title = groupingTitle(fields, member);
    if (found.length > MOST_LISTED) {
      const operator = negated ? 'notContains' : 'contains';
      const [word = ''] = part.keys;
      const words = negated ? [word] : part.keys;
      wish.filters.push(...words.map((key): MemberFilter => ({ member, operator, values: [key] })));
      wish.meanings.set(part, messages.containing(title, listed(words, Infinity), negated));
      continue;
    }
    const operator = negated ? 'notEquals' : 'equals';
    const values = found.map(({ value }) => value);
    const same = wish.filters.find((one) => one.member === member && one.operator === operator);
    if (same) same.values = [...new Set([...(same.values ?? []), ...values])];
    else wish.filters.push({ member, operator, values });
    wish.meanings.set(
      part,
      messages.values(
        title,
        found.map(({ label }) => label),
        negated,
      ),
    );
  }
}

/** A filter narrows only the upper side of a ratio when the lower lacks it, or when it names the share. */
function filterNumerators(wish: Wish, fields: Fields): void {
  const [field, other] = wish.fields;
  if (!field || other || wish.filters.length === 0) return;
  const side = sideOf(field);
  if (side && wish.shares && wish.groupings.every(isTimeGrouping)) {
    const filters = wish.filters.splice(0);
    const groupings = field.groupings.filter((one) =>
      filters.every(({ member }) => member !== one.member),
    );
    const sides = { numerator: narrowed(side, filters), denominator: side };
    wish.fields = [divided(fields, { ...field, groupings }, field, sides)];
    wish.shares = false;
  } else if (isRatio(field.measure)) {
    const lacking = wish.filters.filter(({ member }) => !hasGrouping(field, member));
    if (lacking.length === 0) return;
    const numerator = narrowed(field.measure.numerator, lacking);
    wish.fields = [divided(fields, field, field, { ...field.measure, numerator })];
    wish.filters = wish.filters.filter((filter) => !lacking.includes(filter));
  }
}

function addGroupings(wish: Wish, parts: Part[]): void {
  const [lead] = wish.fields;
  parts.forEach((part, at) => {
    if (part.kind === 'interval' && !wish.groupings.some(isTimeGrouping)) {
      const interval = part.member.split('.')[2] ?? '';
      wish.groupings.push(part.member);
      wish.meanings.set(part, interval === 'auto' ? messages.overTime : messages.every(interval));
    }
    if (part.kind !== 'grouping' || !lead) return;
    const held = part.fields.filter(({ member }) =>
      wish.fields.some((one) => hasGrouping(one, member)),
    );
    const varied = held.filter(({ member }) =>
      lead.groupings.some((one) => one.member === member && one.values > 1),
    );
    const [field] = [...varied, ...held, ...part.fields];
    if (!field) return;
    // In "the Leeds site", the second word only says what Leeds is.
    const beside = [parts[at - 1], parts[at + 1]].some(
      (one) => one?.kind === 'value' && one.values.some(({ member }) => member === field.member),
    );
    if (beside && part.after !== 'by' && parts[at - 1]?.kind !== 'top') return;
    wish.meanings.set(part, messages.every(lowered(field.title)));
    if (held.length === 0) wish.notes.push(messages.notGrouped(lead.title, lowered(field.title)));
    else if (!wish.groupings.includes(field.member)) wish.groupings.push(field.member);
  });
}

/** The groupings worth adding to a wish, the most telling first. */
export function spareGroupings({ fields: [lead, ...others], groupings }: Wish): string[] {
  const used = groupings.map(memberOf);
  const varied =
    lead?.groupings.filter(
      ({ member, values }) => values > 1 && !/\.(unit|kpiCode)$/.test(member),
    ) ?? [];
  const telling = lead ? tellingGroupings({ ...lead, groupings: varied }) : [];
  // People think of places before any other breakdown.
  const places = telling.filter((member) => member === 'esg.location');
  return [...new Set([...places, ...telling])].filter(
    (member) => !used.includes(member) && others.every((field) => hasGrouping(field, member)),
  );
}

/** Several values are there to be compared, and a top few or a share must be of something. */
function completeGroupings(wish: Wish, parts: Part[]): void {
  const [top] = partsOfKind(parts, 'top');
  if (wish.groupings.every(isTimeGrouping)) {
    const several = wish.filters.find(
      ({ operator, values = [] }) => operator === 'equals' && values.length > 1,
    );
    const member = several?.member ?? (top || wish.shares ? spareGroupings(wish)[0] : undefined);
    if (member) wish.groupings.push(member);
  }
  const at = wish.groupings.findIndex((one) => !isTimeGrouping(one));
  const member = wish.groupings[at];
  if (!top || !member) return;
  const { count = USUAL_TOP, smallest } = top;
  const cut = { member: memberOf(member), top: count, ...(!wish.shares && { other: false }) };
  wish.groupings[at] = smallest ? { ...cut, smallest } : cut;
  wish.meanings.set(top, messages.top(count, smallest));
}

function addSettings(wish: Wish, parts: Part[]): void {
  for (const part of parts) {
    const said: string[] = [];
    if (part.kind === 'dates' && !wish.range) {
      wish.range = part.range;
      said.push(typeof part.range === 'string' ? rangeWords(part.range) : formatRange(part.range));
    }
    if ((part.kind === 'dates' || part.kind === 'benchmark') && part.benchmark) {
      Object.assign(wish.options, BENCHMARK_OPTIONS[part.benchmark]);
      said.push(messages.benchmarks[part.benchmark]);
    }
    if (part.kind === 'widget' && !wish.widget) {
      wish.widget = part.widget;
      said.push(messages.widget(part.widget.title));
    }
    if (part.kind === 'link' && part.link === 'share') said.push(messages.share);
    if (part.kind === 'unit' && !wish.meanings.has(part)) {
      const alike = wish.fields.filter(({ unit }) => unit && unitOf(unit).kind === part.unit.kind);
      if (alike.some(({ unit }) => unit !== part.unit.symbol)) wish.options.unit = part.unit.symbol;
      if (alike.length > 0) said.push(messages.inUnit(unitLabel(part.unit.symbol)));
    }
    const text = said.join(', ');
    if (text) wish.meanings.set(part, text.charAt(0).toUpperCase() + text.slice(1));
  }
}

/** A grouping has no more values than a filter lists, and widgets are chosen by how many. */
function counted(field: MeasureField, filters: MemberFilter[]): MeasureField {
  const groupings = field.groupings.map(({ member, values }) => {
    const list = filters.find((one) => one.member === member && one.operator === 'equals');
    return { member, values: Math.min(values, list?.values?.length ?? values) };
  });
  return { ...field, groupings };
}

export function wishOf(subject: Subject, parts: Part[], fields: Fields): Wish {
  const wholes = subject.fields.every(
    ({ aggregation }) => aggregation === 'sum' || aggregation === 'level',
  );
  const wish: Wish = {
    fields: subject.fields,
    groupings: [],
    filters: [],
    options: {},
    shares: wholes && hasLink(parts, 'share'),
    meanings: new Map([...subject.taken].map(([part, { title }]) => [part, title])),
    notes: [...subject.notes],
  };
  addFilters(wish, parts, fields);
  addGroupings(wish, parts);
  filterNumerators(wish, fields);
  wish.fields = wish.fields.map((field) => counted(field, wish.filters));
  completeGroupings(wish, parts);
  addSettings(wish, parts);
  return wish;
}
