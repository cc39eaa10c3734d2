import type { SchemaDescription, SchemaFieldDescription } from 'yup';
import { OPTION_GROUPS, type OptionMeta } from './options';
import { COMPARISONS, counterpartOf, isTimeGrouping } from './query';
import type { Binding } from './slots';
import type { Options, WidgetDefinition } from './widget';

/** One option as a form, Storybook or a reference page needs it. */
export interface OptionField extends Required<Pick<OptionMeta, 'group' | 'control'>> {
  name: string;
  label: string;
  defaultValue: unknown;
  choices: { value: string | number; label: string }[];
  min?: number;
  max?: number;
  help?: string;
  when?: OptionMeta['when'];
  needs?: OptionMeta['needs'];
  featured?: boolean;
  example?: unknown;
}

/** Reads a widget's options out of its schema, in group order. */
export function optionFields(widget: WidgetDefinition): OptionField[] {
  return Object.entries(widget.options.fields)
    .flatMap(([name, schema]) => {
      const described: SchemaFieldDescription = schema.describe();
      return 'oneOf' in described ? [toField(name, described)] : [];
    })
    .sort((a, b) => OPTION_GROUPS.indexOf(a.group) - OPTION_GROUPS.indexOf(b.group));
}

/** Whether an option means anything beside these other options, and for this data if given. */
export function optionApplies(
  { when = {}, needs }: OptionField,
  options: Options,
  binding?: Pick<Binding, 'measures' | 'groupings'>,
): boolean {
  if (needs && binding) {
    const { measures, groupings } = binding;
    const time = groupings[0] !== undefined && isTimeGrouping(groupings[0]);
    const benchmarked =
      options.showRefData === true ||
      options.showTarget === true ||
      COMPARISONS.some((one) => one === options.comparison);
    const series = measures.length > 1 || groupings.length > 1 || benchmarked;
    const met = {
      series,
      groupings: groupings.length > 1,
      time,
      categories: !time,
      indicator: measures.some((measure) => counterpartOf(measure, 'refData')),
      target: measures.some((measure) => counterpartOf(measure, 'target')),
      amounts: measures.every((measure) => typeof measure === 'string' || 'member' in measure),
    };
    if (!met[needs]) return false;
  }
  return Object.entries(when).every(([name, value]) => options[name] === value);
}

function toField(name: string, described: SchemaDescription): OptionField {
  const meta: OptionMeta = described.meta ?? {};
  const allowed = meta.control === 'indicators' ? Object.keys(meta.choices ?? {}) : described.oneOf;
  const choices = allowed
    .filter((value) => typeof value === 'string' || typeof value === 'number')
    .map((value) => ({ value, label: meta.choices?.[value] ?? String(value) }));
  return {
    name,
    label: described.label ?? name,
    group: meta.group ?? 'Chart',
    control: meta.control ?? (choices.length > 0 ? 'select' : plainControl(described.type)),
    defaultValue: described.default,
    choices,
    min: limit(described, 'min'),
    max: limit(described, 'max'),
    help: meta.help,
    when: meta.when,
    needs: meta.needs,
    featured: meta.featured,
    example: meta.example,
  };
}

function plainControl(type: string): OptionField['control'] {
  if (type === 'boolean') return 'switch';
  return type === 'number' ? 'number' : 'text';
}

function limit({ tests }: SchemaDescription, name: 'min' | 'max'): number | undefined {
  const value = tests.find((test) => test.name === name)?.params?.[name];
  return typeof value === 'number' ? value : undefined;
}
