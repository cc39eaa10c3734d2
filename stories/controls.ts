import type { ArgTypes } from '@storybook/react-vite';
import { optionFields, type OptionField, type WidgetDefinition } from 'tessera-esg/registry';

const CONTROLS = {
  switch: 'boolean',
  select: 'select',
  segments: 'inline-radio',
  slider: 'range',
  number: 'number',
  text: 'text',
  textarea: 'text',
  palette: 'select',
  color: 'color',
  unit: 'text',
  link: 'text',
  image: 'text',
  padding: 'object',
  indicators: 'object',
} as const satisfies Record<OptionField['control'], string>;

/** One control for each option, from the same fields as the settings form. */
export function controlsOf(widget: WidgetDefinition): ArgTypes {
  return Object.fromEntries(
    optionFields(widget).map(({ name, label, help, group, control, choices, min, max, when }) => {
      const [condition] = Object.entries(when ?? {});
      const labels = Object.fromEntries(choices.map((choice) => [choice.value, choice.label]));
      const argType = {
        name: label,
        description: help,
        table: { category: group },
        control: { type: CONTROLS[control], min, max, labels },
        ...(choices.length > 0 && { options: choices.map(({ value }) => value) }),
        ...(condition && { if: { arg: condition[0], eq: condition[1] } }),
      };
      return [name, argType];
    }),
  );
}
