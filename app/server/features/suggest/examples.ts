import { isRatio } from '../../../contract/calculations';
import type { Fields, MeasureField } from '../../../contract/query';
import { LONGEST_PROMPT } from '../../../contract/suggest';
import { groupingTitle, tellingGroupings } from '../../../contract/suggestions';
import { lowered } from '../../../contract/title-words';

/** Prompts in the words of this user's own data, each showing something that a prompt can do. */
export function examplesOf(fields: Fields): string[] {
  const indicators = fields.measures.filter(({ measure }) => measure !== 'esg.count');
  const [first = fields.measures[0], second = first, third = first] = indicators;
  if (!first || !second || !third) return [];
  const groupingsOf = (field: MeasureField, least: number): string[] =>
    tellingGroupings({
      ...field,
      groupings: field.groupings.filter(({ values }) => values >= least),
    })
      .slice(0, 1)
      .map((member) => lowered(groupingTitle(fields, member)));
  const [from, to] = second.dateRange;
  const interval = second.grain === 'year' || second.grain === 'quarter' ? second.grain : 'month';
  const compared = from.slice(0, 4) < to.slice(0, 4) ? ' vs last year' : '';
  return [
    ...groupingsOf(first, 2).map((grouping) => `${first.title} by ${grouping}`),
    `${second.title} by ${interval}${compared}`,
    ...groupingsOf(third, 6).map((grouping) => `${third.title} by ${grouping}, top 5`),
    ...fields.measures
      .filter(({ measure }) => isRatio(measure))
      .slice(0, 1)
      .map(({ title }) => title),
  ].filter((example) => example.length <= LONGEST_PROMPT);
}
