import { yupResolver } from '@hookform/resolvers/yup';
import { useMemo, useRef, type ReactNode } from 'react';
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
import { useServices } from '../../ui/services';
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
  const { notices } = useServices();
  const before = useRef<unknown>();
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
      render={({ field: { value, onChange: type }, fieldState: { error } }) => (
        <div
          onFocus={() => (before.current = options[field.name])}
          onBlur={() => {
            if (!error) return;
            // On the way to 150, the 15 was valid and applied. Nobody meant it.
            type(before.current);
            onChange(field.name, before.current);
            notices.error(messages.notChanged(field.label, error.message ?? messages.notValid));
          }}
        >
          <OptionControl
            {...{ field, fields, value }}
            lead={binding.measures.length === 1 ? fieldOf(fields, binding.measures[0]) : undefined}
            error={error && (error.message ?? messages.notValid)}
            onChange={(next) => {
              type(next ?? '');
              const valid =
                next !== undefined &&
                widget.options.isValidSync({ ...options, [field.name]: next });
              if (valid) onChange(field.name, next);
            }}
          />
        </div>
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
