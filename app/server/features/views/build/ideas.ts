import {
  DATE,
  daysIn,
  formatRange,
  GRANULARITIES,
  isTimeGrouping,
  memberOf,
  monthEnd,
  monthStart,
  OVER_TIME,
  shiftDays,
  shiftMonths,
  type DateRange,
  type Granularity,
  type Grouping,
} from 'tessera-esg/registry';
import type { Fields, MeasureField } from '../../../../contract/query';
import { categoryCount } from '../../../../contract/suggestions';
import { MOST_IN_ROW } from './arrange';
import { COUNT, familyOf, INDICATOR } from './subjects';
import { relationOf, type Survey } from './survey';

/** Something worth showing, before a widget is chosen for it. */
export interface Idea {
  field: MeasureField;
  groupings: Grouping[];
  /** Its own dates, in place of the reader's. */
  dates?: DateRange;
  /** Its figures are there to be looked up. */
  exact?: boolean;
  /** Added to its title. */
  note?: string;
  /** In place of the one that its field and groupings would give it. */
  title?: string;
  /** Its first grouping runs by label, not by size. */
  inOrder?: boolean;
}

export interface Material {
  fields: Fields;
  survey: Survey;
  subjects: MeasureField[];
  /** Shown once each. */
  extras: MeasureField[];
  lead: MeasureField;
  labels: string[];
}

const MOST_CHARTS = 8;
const MOST_SERIES = 6;
const MOST_BARS = 12;
const TOP = 10;
const MOST_LOOKED_UP = 40;
const MOST_PERIODS = 8;
const MOST_DAYS = 400;
const MONTHS_IN = { year: 12, quarter: 3, month: 1 };

const supports = ({ grain }: MeasureField, granularity: Granularity): boolean =>
  GRANULARITIES.indexOf(grain) <= GRANULARITIES.indexOf(granularity);

/** The last calendar month, quarter or year of a measure's records, if they cover one before it too. */
function latestPeriod(field: MeasureField, unit: keyof typeof MONTHS_IN): Idea[] {
  const [from, to] = field.dateRange;
  // A record of a whole month may be dated on any day of it.
  const reach = field.grain === 'month' ? monthEnd(to) : to;
  const after = shiftDays(reach, 1);
  const months = MONTHS_IN[unit];
  const next = shiftMonths(monthStart(after), -((Number(after.slice(5, 7)) - 1) % months));
  if (!supports(field, unit) || shiftMonths(next, -2 * months) < monthStart(from)) return [];
  const dates: DateRange = [shiftMonths(next, -months), shiftDays(next, -1)];
  return [{ field, groupings: [], dates, note: formatRange(dates) }];
}

/** A measure that would be alone in a second row of headlines is charted over time instead. */
function leftOver({ subjects, extras }: Material): Idea[] {
  if (subjects.length + extras.length !== MOST_IN_ROW + 1) return [];
  return extras
    .slice(-1)
    .map((field) => ({ field, groupings: [OVER_TIME] }))
    .filter(isTelling);
}

/** The file's totals, then as room allows its latest period against the one before. */
export function headlineIdeas(material: Material): Idea[] {
  const { fields, subjects, extras } = material;
  const flows = subjects.filter(({ aggregation }) => aggregation !== 'level');
  const latest = [
    ...flows.flatMap((field) => latestPeriod(field, 'year')),
    ...flows.flatMap((field) => latestPeriod(field, 'quarter')),
    ...flows.flatMap((field) => latestPeriod(field, 'month')),
  ];
  const counts = fields.measures.filter((one) => one.measure === COUNT && !subjects.includes(one));
  const whole = (field: MeasureField): Idea => ({ field, groupings: [] });
  const [charted] = leftOver(material);
  const totals = [...subjects, ...extras].filter((one) => one !== charted?.field).map(whole);
  const ideas = [...totals, ...latest].slice(0, Math.max(MOST_IN_ROW, totals.length));
  return ideas.length < 3 ? [...ideas, ...counts.map(whole)] : ideas;
}

function overTime({ fields, subjects, lead, labels }: Material): Idea[] {
  const split = labels.find((label) => {
    const count = categoryCount(lead, label);
    return count > 1 && count <= MOST_SERIES;
  });
  return [lead, ...subjects.filter((one) => one !== lead)].map((field) => {
    if (field === lead && split) return { field, groupings: [OVER_TIME, split] };
    const family = familyOf(fields, field);
    return family
      ? { field: family, groupings: [OVER_TIME, INDICATOR] }
      : { field, groupings: [OVER_TIME] };
  });
}

export function breakdown(field: MeasureField, member: string): Idea {
  if (categoryCount(field, member) <= MOST_BARS) return { field, groupings: [member] };
  return { field, groupings: [{ member, top: TOP, other: false }], note: `top ${TOP}` };
}

/** The lead measure across two labels that do not foretell each other. */
function crossings({ survey, lead, labels }: Material): Idea[] {
  const sized = labels
    .filter((label) => categoryCount(lead, label) > 3 && categoryCount(lead, label) <= MOST_BARS)
    .sort((a, b) => categoryCount(lead, b) - categoryCount(lead, a));
  return sized.flatMap((rows, at) =>
    sized
      .slice(at + 1)
      .filter((columns) => relationOf(survey, rows, columns) === 'crossed')
      .map((columns) => ({ field: lead, groupings: [columns, rows] })),
  );
}

/** Labels with too many values for a bar each, those that are quickest to read through first. */
function lookups({ lead, labels }: Material): Idea[] {
  return labels
    .filter((label) => categoryCount(lead, label) > MOST_BARS)
    .sort((a, b) => categoryCount(lead, a) - categoryCount(lead, b))
    .filter((label, at) => at === 0 || categoryCount(lead, label) <= MOST_LOOKED_UP)
    .map((label) => ({ field: lead, groupings: [label], exact: true }));
}

/** A series over time again, in a few quarters or in years. */
function coarser({ field, groupings: [, ...split] }: Idea): Idea[] {
  const usual = categoryCount(field, OVER_TIME);
  const grouping = [`${DATE}.quarter`, `${DATE}.year`].find(
    (member) => categoryCount(field, member) <= Math.min(MOST_PERIODS, usual / 2),
  );
  return grouping ? [{ field, groupings: [grouping, ...split] }] : [];
}

/** Every day, if most have a record, and the last week's hours. */
function finer(field: MeasureField): Idea[] {
  const days = daysIn(field.dateRange);
  const isDaily = supports(field, 'day') && days > 31 && days <= Math.min(MOST_DAYS, field.records);
  const [, last] = field.dateRange;
  const dates: DateRange = [shiftDays(last, 1 - Math.min(days, 7)), last];
  const hourly = { field, groupings: [`${DATE}.hour`], dates, note: formatRange(dates) };
  return [
    ...(isDaily ? [{ field, groupings: [`${DATE}.day`] }] : []),
    ...(supports(field, 'hour') ? [hourly] : []),
  ];
}

function isTelling({ field, groupings }: Idea): boolean {
  return groupings.every((grouping) => categoryCount(field, grouping) > 1);
}

/** What a reader would take for the same chart. */
function topicOf({ field, groupings, dates }: Idea): string {
  return JSON.stringify([field.measure, groupings.map(memberOf), dates]);
}

function distinct(ideas: Idea[]): Idea[] {
  const topics = ideas.map(topicOf);
  return ideas.filter((idea, at) => isTelling(idea) && topics.indexOf(topicOf(idea)) === at);
}

/** Each of the other subjects by a different label, before any is shown twice. */
function sideBreakdowns({ subjects, lead, labels }: Material): Idea[] {
  const others = subjects.filter((one) => one !== lead);
  const best = (label: string): number => Math.abs(Math.log(categoryCount(lead, label) / 15));
  const ranked = labels.toSorted((a, b) => best(a) - best(b));
  return ranked.flatMap((_, round) =>
    others.flatMap((field, at) => {
      const label = ranked[(round + at) % ranked.length];
      return label ? [breakdown(field, label)] : [];
    }),
  );
}

/** The charts that tell the most, in reading order: over time, then broken down, then exact. */
export function chartIdeas(material: Material): Idea[] {
  const { fields, subjects, lead, labels } = material;
  const series = distinct(overTime(material));
  const exact = distinct(lookups(material));
  const ofLead = distinct([...exact, ...labels.map((label) => breakdown(lead, label))]).slice(
    exact.length,
  );
  const byIndicator = distinct(
    subjects.map((one) => breakdown(familyOf(fields, one) ?? one, INDICATOR)),
  );
  const chosen = distinct([
    ...series.slice(0, 2),
    ...leftOver(material),
    ...exact.slice(0, 1),
    ...ofLead.slice(0, 3),
    ...crossings(material).slice(0, 1),
    ...byIndicator.slice(0, 2),
    ...series.slice(2),
    ...exact.slice(1, 2),
    ...ofLead.slice(3),
    ...sideBreakdowns(material),
    ...series.flatMap(coarser),
    ...finer(lead),
  ]).slice(0, MOST_CHARTS);
  const byPeriod = { field: lead, groupings: [OVER_TIME], exact: true };
  const hasRoom = exact.length === 0 && chosen.length < MOST_CHARTS - 2 && isTelling(byPeriod);

  const place = ({ groupings: [first], exact: isExact }: Idea): number =>
    isExact ? 3 : first && isTimeGrouping(first) ? 0 : typeof first === 'string' ? 1 : 2;
  return [...chosen, ...(hasRoom ? [byPeriod] : [])].sort((a, b) => place(a) - place(b));
}
