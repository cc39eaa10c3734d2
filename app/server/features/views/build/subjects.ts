import { daysIn, unitLabel, type Filter } from 'tessera-esg/registry';
import type { Fields, GroupingField, MeasureField } from '../../../../contract/query';
import { categoryCount, sameValue } from '../../../../contract/suggestions';
import { relationOf, type Survey } from './survey';

// Which of a file's measures and labels are worth a chart.

export const INDICATOR = 'esg.kpi';
export const COUNT = 'esg.count';
export const EMISSIONS = 'emissions.co2e';
const BOOKKEEPING = /\.(kpi|kpiCode|unit|dataSet|comparisonSet|method|source|contributor)$/;
const MOST_LABELS = 7;
const MOST_SUBJECTS = 4;
/** A file with no more measures than this shows every one. */
const SMALL_FILE = 12;
const MOST_OF_A_GROUP = 2;
/** A measure with fewer records than this share of the fullest one's is a footnote. */
const SLIGHT = 0.02;
/** Past this many, a chart folds indicators into Other. */
const MOST_IN_FAMILY = 30;
const MANY_PARTS = 4;
const TOTAL_TITLES: Record<string, string> = {
  'people.headcount': 'Headcount',
  'people.fte': 'Full-time equivalents',
};

/** The labels that could be charted, in the order of the fields. */
export function candidateLabels({ groupings }: Fields): GroupingField[] {
  return groupings
    .filter(({ member, values }) => values > 1 && !BOOKKEEPING.test(member))
    .slice(0, MOST_LABELS);
}

/** Of two labels that say the same, the one that tells the lead measure's records apart more stays. */
export function labelsOf(fields: Fields, survey: Survey, lead: MeasureField): string[] {
  const all = candidateLabels(fields).map(({ member }) => member);
  const varied = all.filter((member) => !survey.lopsided.includes(member));
  const finestFirst = (varied.length > 0 ? varied : all).toSorted(
    (a, b) => categoryCount(lead, b) - categoryCount(lead, a),
  );
  const kept: string[] = [];
  for (const member of finestFirst) {
    if (!kept.some((other) => relationOf(survey, member, other) === 'alike')) kept.push(member);
  }
  return all.filter((member) => kept.includes(member));
}

/** A file that splits one thing over many columns, such as headcount by grade, is about their total. */
function withTotals(measures: MeasureField[]): MeasureField[] {
  return measures.flatMap((field) => {
    const { code, group, unit, aggregation } = field;
    const parts = measures.filter((one) => one.code === code);
    const addUp = parts.every((one) => one.unit === unit && one.aggregation === aggregation);
    if (!code || code === 'emissions' || parts.length < MANY_PARTS || !addUp) return [field];
    if (aggregation !== 'sum' && aggregation !== 'level') return [field];
    if (field !== parts[0]) return [];
    const title = TOTAL_TITLES[code] ?? [group, ...code.split('.').slice(1)].join(': ');
    const labels = field.groupings.filter(({ member }) => member !== INDICATOR);
    return {
      ...field,
      title,
      measure: { member: 'esg.data', indicator: code, title },
      records: parts.reduce((sum, { records }) => sum + records, 0),
      groupings: [{ member: INDICATOR, values: parts.length }, ...labels],
    };
  });
}

/** A file's measures, less those that a total already holds. */
function figuresOf({ measures }: Fields): MeasureField[] {
  const emissions = measures.find(({ measure }) => measure === EMISSIONS);
  return withTotals(measures).filter(
    ({ measure, code, records }) =>
      measure !== COUNT && !(code === 'emissions' && records === emissions?.records),
  );
}

/** The measures to lead with: unlike each other, and well covered. */
export function subjectsOf(fields: Fields): MeasureField[] {
  const figures = figuresOf(fields);
  const emissions = figures.find(({ measure }) => measure === EMISSIONS);
  const fullest = Math.max(...figures.map((one) => (one === emissions ? 0 : one.records)));
  const solid = figures.filter(({ records }) => records >= fullest * SLIGHT);
  const known: MeasureField[] = [];
  for (const one of solid.filter((each) => each.code || each === emissions)) {
    const siblings = known.filter(({ group }) => group === one.group);
    const repeats = siblings.some(({ code }) => code === one.code);
    if (!repeats && siblings.length < MOST_OF_A_GROUP) known.push(one);
  }
  const firsts = known.filter((one) => known.find(({ group }) => group === one.group) === one);
  const chosen = firsts.length >= MOST_SUBJECTS ? firsts : known;
  const fillers = chosen.length < 2 ? solid.filter((one) => !chosen.includes(one)) : [];
  const subjects = [...chosen, ...fillers].slice(0, MOST_SUBJECTS);
  return subjects.length > 0 ? subjects : fields.measures.slice(0, 1);
}

/** The other measures of a small file. */
export function extrasOf(fields: Fields, subjects: MeasureField[]): MeasureField[] {
  const figures = figuresOf(fields);
  if (figures.length > SMALL_FILE) return [];
  return figures.filter((one) => !subjects.some(({ measure }) => sameValue(measure, one.measure)));
}

/** The subject that most records have, if possible one that adds up. */
export function leadOf(subjects: MeasureField[]): MeasureField | undefined {
  const sums = subjects.filter(({ aggregation }) => aggregation === 'sum');
  return (sums.length > 0 ? sums : subjects).toSorted((a, b) => b.records - a.records)[0];
}

/** The amounts of one topic and unit as a single measure to split by indicator, if there are several. */
export function familyOf({ measures }: Fields, subject: MeasureField): MeasureField | undefined {
  const members = measures.filter(
    ({ code, group, unit, aggregation, grain }) =>
      code &&
      // One emissions column is often the total of the others.
      code !== 'emissions' &&
      aggregation === 'sum' &&
      group === subject.group &&
      unit === subject.unit &&
      grain === subject.grain,
  );
  if (members.length < 2 || members.length > MOST_IN_FAMILY || !members.includes(subject)) {
    return undefined;
  }
  const names = members.map(({ title }) => title);
  const filters: Filter[] = [{ member: INDICATOR, operator: 'equals', values: names }];
  const hasOtherUnits = measures.some(
    ({ group, unit }) => group === subject.group && unit !== subject.unit,
  );
  const title = hasOtherUnits ? inUnit(subject.group, subject.unit) : subject.group;
  const [longest = subject] = members.toSorted((a, b) => daysIn(b.dateRange) - daysIn(a.dateRange));

  return {
    ...subject,
    title,
    measure: { member: 'esg.data', filters, title },
    dateRange: longest.dateRange,
    groupings: [{ member: INDICATOR, values: members.length }],
  };
}

export function inUnit(title: string, unit: string | null): string {
  return unit ? `${title} in ${unitLabel(unit)}` : title;
}
