import { unitOf, type Filter, type RatioMeasure } from 'tessera-esg/registry';
import { coded, isRatio, nameOfRatio, ratioField, sideOf } from '../../../contract/calculations';
import type { Fields, MeasureField } from '../../../contract/query';
import { suggestMessages as messages } from '../../../contract/suggest';
import { baseField, sameValue } from '../../../contract/suggestions';
import { lowered } from '../../../contract/title-words';
import { hasLink, partsOfKind, type Part } from './parts';

/** One way to read what a prompt asks to see. */
export interface Subject {
  fields: MeasureField[];
  /** The field that each part was taken for. */
  taken: Map<Part, MeasureField>;
  notes: string[];
}

const MOST_READINGS = 3;
const MOST_GUESSES = 8;

const isEmissions = ({ measure }: MeasureField): boolean => measure === 'emissions.co2e';
const kindOf = ({ unit }: MeasureField): string | null => unit && unitOf(unit).kind;
const isSpend = ({ code }: MeasureField): boolean => code?.split('.')[0] === 'spend';
const isPartOf = (part: MeasureField, whole: MeasureField): boolean =>
  part.code?.startsWith(`${whole.code}.`) ?? false;
export const hasGrouping = (field: MeasureField, member: string): boolean =>
  field.groupings.some((one) => one.member === member);

export function divided(
  fields: Fields,
  above: MeasureField,
  below: MeasureField,
  sides: RatioMeasure,
): MeasureField {
  const { title, ...measure } = sides;
  return ratioField(above, below, { ...measure, title: nameOfRatio(fields, measure) });
}

/** A side narrowed to some of its records. */
export function narrowed(
  side: RatioMeasure['numerator'],
  filters: Filter[],
): RatioMeasure['numerator'] {
  const scoped = typeof side === 'string' ? { member: side } : side;
  return { ...scoped, filters: [...(scoped.filters ?? []), ...filters] };
}

/** "Travel emissions": of one indicator, or of all that the words could mean if they share a topic. */
function emissionsOf(
  emissions: MeasureField,
  source: MeasureField,
  others: MeasureField[],
): MeasureField {
  const { measure, code } = source;
  if (typeof measure === 'string' || isRatio(measure)) return emissions;
  const [head, ...heads] = new Set(others.map((field) => field.code?.split('.')[0]));
  const topic =
    others.length > 1 && others[0] === source && heads.length === 0 && code !== head && head;
  const name = topic ? topic.charAt(0).toUpperCase() + topic.slice(1) : source.title;
  const title = `${name} ${lowered(emissions.title)}`;
  return {
    ...emissions,
    title,
    measure: { member: 'emissions.co2e', indicator: topic || measure.indicator, title },
    groupings: topic ? emissions.groupings : source.groupings,
  };
}

/** What a part could be. A unit stands for what is measured in it, where no name does. */
function candidatesOf(part: Part, parts: Part[], fields: Fields): MeasureField[] {
  if (part.kind === 'measure') return part.fields;
  if (part.kind === 'link' && part.link === 'intensity')
    return [...coded(fields, 'people'), ...coded(fields, 'floorArea'), ...coded(fields, 'revenue')];
  if (part.kind !== 'unit') return [];
  const named = partsOfKind(parts, 'measure').some(({ after }) => after !== 'per');
  if (named && part.after !== 'per') return [];
  const alike = fields.measures.filter(
    (field) => sideOf(field) && kindOf(field) === part.unit.kind,
  );
  return [...alike.filter(({ code }) => code === 'energy' || code === 'waste'), ...alike];
}

function combined(named: Map<Part, MeasureField>, parts: Part[], fields: Fields): Subject {
  const shown: MeasureField[] = [];
  const notes: string[] = [];
  const taken = new Map(named);
  let previous: Part | undefined;
  for (const [part, field] of named) {
    const last = shown.at(-1);
    const divides = part.after === 'per' || part.kind === 'link';
    const [first] = fields.measures;
    if ((divides || (last && part.after === 'share')) && first) {
      // "Gas and electricity per employee" divides both.
      const quotients = (last ? shown.splice(0) : [first]).map((above) => {
        const [numerator, denominator] = [sideOf(above), sideOf(field)];
        if (!numerator || !denominator) {
          notes.push(messages.notDivided((numerator ? field : above).title));
          return above;
        }
        const rate = divides || kindOf(above) !== kindOf(field);
        if (rate && !divides) notes.push(messages.unlikeUnits(above.title, field.title));
        return divided(fields, above, field, { numerator, denominator, ...(rate && { rate }) });
      });
      shown.push(...quotients);
      if (divides) taken.set(part, { ...field, title: messages.per(lowered(field.title)) });
    } else if (
      last &&
      previous &&
      part.after !== 'and' &&
      isEmissions(last) !== isEmissions(field)
    ) {
      const [emissions, source, from] = isEmissions(last)
        ? [last, field, part]
        : [field, last, previous];
      const sourced = emissionsOf(emissions, source, candidatesOf(from, parts, fields));
      shown.splice(-1, 1, sourced);
      taken.set(part, sourced).set(previous, sourced);
    } else if (last && previous && part.after !== 'and' && isPartOf(field, last)) {
      // "Waste to landfill" is one thing.
      shown.splice(-1, 1, field);
      taken.set(previous, field);
    } else if (last && part.after !== 'and' && isSpend(field) && !isSpend(last)) {
      // Other money beside "electricity" would be taken for its bill.
      notes.push(messages.noCost(lowered(last.title)));
      taken.delete(part);
    } else if (!shown.includes(field)) shown.push(field);
    previous = part;
  }
  return { fields: shown, taken, notes };
}

/** "Share of renewables" is a ready-made ratio, where there is one with that part. */
function asReadyShare(subject: Subject, fields: Fields): Subject {
  const shares = subject.fields.map(
    (field) =>
      fields.measures.find(
        ({ measure }) =>
          isRatio(measure) && !measure.rate && sameValue(measure.numerator, field.measure),
      ) ?? field,
  );
  const taken = [...subject.taken].map(
    ([part, field]) => [part, shares[subject.fields.indexOf(field)] ?? field] as const,
  );
  return { ...subject, fields: shares, taken: new Map(taken) };
}

/** It covers every indicator of a topic, so that none of them is another reading. */
function isOfTopic({ measure }: MeasureField): boolean {
  const side = isRatio(measure) ? measure.numerator : measure;
  return typeof side !== 'string' && typeof side.indicator === 'string';
}

/** The readings of a prompt's measures, the likeliest first. With none named, those that could be meant. */
export function subjectsOf(
  parts: Part[],
  fields: Fields,
): { subjects: Subject[]; guessed: boolean } {
  const needed = parts.flatMap((part) => {
    if (part.kind === 'grouping') return [part.fields.map(({ member }) => member)];
    return part.kind === 'value' ? [[...new Set(part.values.map(({ member }) => member))]] : [];
  });
  const fits = (field: MeasureField): boolean =>
    needed.every((members) => members.some((member) => hasGrouping(field, member)));
  const choices = parts.flatMap((part) => {
    const all = candidatesOf(part, parts, fields);
    const options = [...new Set([...all.filter(fits), ...all])];
    return options.length > 0 ? [{ part, options }] : [];
  });
  if (choices.length === 0) {
    const plain = fields.measures.filter((field) => baseField(fields, field.measure) === field);
    // The total of a topic is a safer guess than any one of its indicators.
    const ranked = plain.flatMap((field) => [
      ...plain.filter((total) => isOfTopic(total) && field.code?.startsWith(`${total.code}.`)),
      field,
    ]);
    const subjects = [...new Set(ranked)]
      .filter(fits)
      .map((field) => ({ fields: [field], taken: new Map(), notes: [] }));
    return { subjects: subjects.slice(0, MOST_GUESSES), guessed: true };
  }
  const unsure = choices.find(({ options }) => options.length > 1);
  const subjects = (unsure?.options.slice(0, MOST_READINGS) ?? [undefined]).map((option) => {
    const named = choices.flatMap((choice) => {
      const field = choice === unsure ? option : choice.options[0];
      return field ? [[choice.part, field] as const] : [];
    });
    const subject = combined(new Map(named), parts, fields);
    return hasLink(parts, 'share') ? asReadyShare(subject, fields) : subject;
  });
  const [first] = subjects;
  return { subjects: first?.fields.some(isOfTopic) ? [first] : subjects, guessed: false };
}
