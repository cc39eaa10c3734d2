import { yupResolver } from '@hookform/resolvers/yup';
import { useMemo, type ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import {
  bindSlots,
  OPTION_GROUPS,
  optionApplies,
  optionFields,
  type OptionField,
  type Options,
  type Query,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { object } from 'yup';
import type { Fields } from '../../../contract/query';
import { fieldOf } from '../../../contract/suggestions';
import { messages } from './messages';
import { OptionControl } from './OptionControl';

interface OptionsFormProps {
  widget: WidgetDefinition;
  query: Query;
  fields: Fields;
  /** Valid, with the defaults filled in. */
  options: Options;
  onChange: (name: string, value: unknown) => void;
}

/** A widget's settings, generated from its schema. A valid change applies at once. */
export function OptionsForm(props: OptionsFormProps): ReactNode {
  const { widget, query, fields, options, onChange } = props;
  const all = useMemo(() => optionFields(widget), [widget]);
  const { control } = useForm<Options>({
    resolver: yupResolver(object<Options>(widget.options.fields)),
    mode: 'onChange',
    values: options,
  });
  const binding = bindSlots(widget.slots, query);
  const shown = all.filter((field) => optionApplies(field, options, binding));
  const rest = shown.filter(({ featured }) => !featured);
  const sections = [
    { title: messages.display, own: shown.filter(({ featured }) => featured) },
    ...OPTION_GROUPS.map((title) => ({ title, own: rest.filter(({ group }) => group === title) })),
  ].filter(({ own }) => own.length > 0);

  const input = (field: OptionField): ReactNode => (
    <Controller
      key={field.name}
      control={control}
      name={field.name}
      render={({ field: { value, onChange: type }, fieldState }) => (
        <OptionControl
          {...{ field, fields, value }}
          lead={binding.measures.length === 1 ? fieldOf(fields, binding.measures[0]) : undefined}
          error={fieldState.error && (fieldState.error.message ?? messages.notValid)}
          onChange={(next) => {
            type(next ?? '');
            const valid =
              next !== undefined && widget.options.isValidSync({ ...options, [field.name]: next });
            if (valid) onChange(field.name, next);
          }}
        />
      )}
    />
  );
  return sections.map(({ title, own }, at) => (
    <details key={title} className="panel-section" open={at === 0}>
      <summary>{title}</summary>
      <div className="stack">{own.map(input)}</div>
    </details>
  ));
}
