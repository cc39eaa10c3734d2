import { array, object, string, type InferType } from 'yup';
import type { Rule } from '../../../../contract/carbon-book';
import { SCOPES, SOURCES } from '../../../../contract/factors';
import { formWords } from '../sites/messages';
import { ruleWords as words } from './messages';

export const MOST_CONDITIONS = 5;
const MOST_VALUES = 200;
export const OWN_SOURCE = 'own';
export const KNOWN_SOURCES: string[] = Object.values(SOURCES);

const text = string().defined();
const typed = (most: number): typeof text => text.trim().max(most, formWords.tooLong(most));

export const ruleForm = object({
  indicator: string().required(words.needsIndicator),
  conditions: array(
    object({
      member: string().required(words.needsColumn),
      operator: string()
        .oneOf(['equals', 'contains'] as const)
        .required(),
      values: array(string().nullable().defined())
        .min(1, words.needsValues)
        .max(MOST_VALUES, words.tooManyValues(MOST_VALUES))
        .required(),
    }),
  ).required(),
  country: text,
  action: text,
  factor: text.when('action', { is: 'factor', then: (one) => one.required(words.needsFactor) }),
  reason: typed(300).when('action', {
    is: 'leaveOut',
    then: (one) => one.required(words.needsReason),
  }),
  scope: text,
  category: text,
  source: text,
  ownSource: typed(100).when(['action', 'source'], {
    is: (action: string, source: string) => action === 'factor' && source === OWN_SOURCE,
    then: (one) => one.required(words.needsSource),
  }),
});
export type RuleValues = InferType<typeof ruleForm>;

export function valuesOf(rule: Rule, leaveOut: boolean): RuleValues {
  const source = rule.source ?? '';
  const isOwn = source !== '' && !KNOWN_SOURCES.includes(source);
  return {
    indicator: rule.indicator ? String(rule.indicator) : '',
    conditions: rule.conditions,
    country: rule.country ?? '',
    action: leaveOut ? 'leaveOut' : 'factor',
    factor: rule.factor ?? '',
    reason: rule.reason ?? '',
    scope: String(rule.scope ?? ''),
    category: String(rule.scope3Category ?? ''),
    source: isOwn ? OWN_SOURCE : source,
    ownSource: isOwn ? source : '',
  };
}

export const mayHaveCategory = (scope: string): boolean => scope === '' || scope === '3';

export function ruleFrom(values: RuleValues, id: string): Rule {
  const { conditions, scope, category, source } = values;
  const reach = {
    id,
    indicator: Number(values.indicator),
    conditions,
    country: values.country || null,
  };
  if (values.action === 'leaveOut') {
    const none = { factor: null, scope: null, scope3Category: null, source: null };
    return { ...reach, ...none, reason: values.reason };
  }
  return {
    ...reach,
    factor: values.factor,
    reason: null,
    scope: SCOPES.find((one) => String(one) === scope) ?? null,
    scope3Category: category && mayHaveCategory(scope) ? Number(category) : null,
    source: (source === OWN_SOURCE ? values.ownSource : source) || null,
  };
}
