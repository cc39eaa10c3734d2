import type { ArgTypes } from '@storybook/react-vite';
import { frame, optionFields, type OptionField, type WidgetDefinition } from 'tessera-esg/registry';
import { CARD_OPTIONS } from './Card';
import { isBrief, notesOf } from './reference';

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

/** The options that can change a story. The rest need a dashboard around the widget. */
export function shownOptions(widget: WidgetDefinition): OptionField[] {
  return optionFields(widget).filter(
    ({ name, group }) =>
      !(name in frame) || (widget.frameless ? group !== 'Filters' : CARD_OPTIONS.includes(name)),
  );
}

/** One control for each option, from the same fields as the settings form. */
export function controlsOf(widget: WidgetDefinition): ArgTypes {
  return Object.fromEntries(
    shownOptions(widget).map((field) => {
      const { name, label, group, control, choices, min, max, when, defaultValue } = field;
      const [condition] = Object.entries(when ?? {});
      const labels = Object.fromEntries(choices.map((choice) => [choice.value, choice.label]));
      const listed = choices.length > 0 && control !== 'indicators';
      const argType = {
        name: label,
        description: `\`${name}\`\n\n${notesOf(field)}`,
        table: {
          category: group,
          type: { summary: undefined },
          defaultValue: { summary: isBrief(field) ? JSON.stringify(defaultValue) : undefined },
        },
        control: { type: CONTROLS[control], min, max, labels },
        ...(listed && { options: choices.map(({ value }) => value) }),
        ...(condition && { if: { arg: condition[0], eq: condition[1] } }),
      };
      return [name, argType];
    }),
  );
}
