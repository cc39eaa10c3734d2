import type { OpenActivity, OpenBook } from '../../../../contract/carbon';
import { countryName, type Rule } from '../../../../contract/carbon-book';
import { scope3Title } from '../../../../contract/factors';
import { newId, withItem } from '../sites/fields';
import { ruleWords as words } from './messages';

/** One indicator's activity, listed by the values of a column. */
export interface Split {
  indicator: number;
  by: string;
}

export const newRule = (given: Partial<Rule> = {}): Rule => ({
  id: newId(),
  indicator: 0,
  conditions: [],
  country: null,
  factor: null,
  reason: null,
  scope: null,
  scope3Category: null,
  source: null,
  ...given,
});

/** A rule for just the records of this row, with what is suggested for them. */
export function ruleFor({ indicator, value, suggestion }: OpenActivity, split?: Split): Rule {
  return newRule({
    indicator: indicator.id,
    conditions: split ? [{ member: split.by, operator: 'equals', values: [value] }] : [],
    factor: suggestion?.factor ?? null,
    reason: suggestion?.reason ?? null,
  });
}

export const reachOf = ({ indicator, conditions, country }: Rule): string =>
  JSON.stringify([
    indicator,
    country,
    conditions.map(({ member, operator, values }) => [member, operator, values]),
  ]);

/** Another rule for the very same records could never apply again, so it goes. */
export function withRule(rules: Rule[], saved: Rule): Rule[] {
  const kept = rules.filter((one) => one.id === saved.id || reachOf(one) !== reachOf(saved));
  return withItem(kept, saved);
}

export interface RuleText {
  rule: Rule;
  indicator: string;
  /** Empty for a rule without conditions. */
  where: string;
  records: string;
  outcome: string;
  overrides: string;
  sentence: string;
}

export function describeRule(
  rule: Rule,
  { indicators, factors }: OpenBook,
  columnTitle: (member: string) => string,
  factorName = factors.find(({ id }) => id === rule.factor)?.name,
): RuleText {
  const indicator = indicators.find(({ id }) => id === rule.indicator)?.name ?? words.gone;
  const conditions = rule.conditions.map(({ member, operator, values }) =>
    words.condition(
      columnTitle(member),
      operator,
      values.map((value) => (value === null ? words.empty : `“${value}”`)),
    ),
  );
  if (rule.country) conditions.push(words.inCountry(countryName(rule.country)));
  const where = conditions.length > 0 ? words.where(conditions) : '';
  const records = `${indicator} ${where}`.trim();
  const outcome =
    rule.factor === null ? words.leftOut(rule.reason ?? '') : (factorName ?? rule.factor);
  const overrides = [
    rule.scope && words.scopeName(rule.scope),
    rule.scope3Category && scope3Title(rule.scope3Category),
    rule.source && words.sameAs(rule.source),
  ]
    .filter(Boolean)
    .join(' · ');
  const sentence = `${records}: ${outcome}`;
  return { rule, indicator, where, records, outcome, overrides, sentence };
}
