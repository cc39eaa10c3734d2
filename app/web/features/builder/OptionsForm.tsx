import { yupResolver } from '@hookform/resolvers/yup';
import { useMemo, type ReactNode } from 'react';
import { Controller, useForm } from 'react-hook-form';
import {
  OPTION_GROUPS,
  optionApplies,
  optionFields,
  type Options,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { object } from 'yup';
import { OptionControl } from './OptionControl';

interface OptionsFormProps {
  widget: WidgetDefinition;
  /** Valid, with the defaults filled in. */
  options: Options;
  onChange: (name: string, value: unknown) => void;
}

/** A widget's settings, generated from its schema. A valid change applies at once. */
export function OptionsForm({ widget, options, onChange }: OptionsFormProps): ReactNode {
  const fields = useMemo(() => optionFields(widget), [widget]);
  const { control } = useForm<Options>({
    resolver: yupResolver(object<Options>(widget.options.fields)),
    mode: 'onChange',
    values: options,
  });
  const shown = fields.filter((field) => optionApplies(field, options));
  const groups = OPTION_GROUPS.filter((group) => shown.some((field) => field.group === group));

  return groups.map((group, at) => (
    <details key={group} className="panel-section" open={at === 0}>
      <summary>{group}</summary>
      <div className="stack">
        {shown
          .filter((field) => field.group === group)
          .map((field) => (
            <Controller
              key={field.name}
              control={control}
              name={field.name}
              render={({ field: input, fieldState }) => (
                <OptionControl
                  field={field}
                  value={input.value}
                  error={fieldState.error?.message}
                  onChange={(value) => {
                    input.onChange(value ?? '');
                    const valid =
                      value !== undefined &&
                      widget.options.isValidSync({ ...options, [field.name]: value });
                    if (valid) onChange(field.name, value);
                  }}
                />
              )}
            />
          ))}
      </div>
    </details>
  ));
}
