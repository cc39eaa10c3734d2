import {
  Button,
  Callout,
  FormGroup,
  HTMLSelect,
  InputGroup,
  TextArea,
  type OptionProps,
} from '@blueprintjs/core';
import { useId, type FormEvent, type HTMLInputTypeAttribute, type ReactNode } from 'react';
import { useController, type Control, type FieldValues, type Path } from 'react-hook-form';

interface FormProps {
  onSubmit: (event: FormEvent) => void;
  /** What the server refused, shown above the fields. */
  error?: Error | null;
  children: ReactNode;
}

export function Form({ onSubmit, error, children }: FormProps): ReactNode {
  return (
    <form className="stack" noValidate onSubmit={onSubmit}>
      {error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {error.message}
        </Callout>
      )}
      {children}
    </form>
  );
}

/** The one button of a form that stands alone, such as signing in. */
export function Submit({ text, busy }: { text: string; busy: boolean }): ReactNode {
  return <Button type="submit" intent="primary" size="large" text={text} loading={busy} />;
}

interface FieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: Path<Values>;
  label: string;
  help?: string;
  type?: HTMLInputTypeAttribute;
  autoComplete?: string;
  autoFocus?: boolean;
  readOnly?: boolean;
  inputMode?: 'numeric' | 'decimal';
  /** Makes it a list to choose from. */
  choices?: OptionProps[];
  /** Makes it a box of this many lines. */
  rows?: number;
}

/** A labelled input of a react-hook-form form, with its error beneath. */
export function Field<Values extends FieldValues>(props: FieldProps<Values>): ReactNode {
  const { control, name, label, help, choices, rows, ...input } = props;
  const { field, fieldState } = useController({ control, name });
  const { ref, ...binding } = field;
  const id = useId();
  const note = fieldState.error?.message ?? help;
  const shared = {
    ...binding,
    value: binding.value ?? '',
    id,
    'aria-invalid': fieldState.invalid,
    'aria-describedby': note && `${id}-note`,
  };
  return (
    <FormGroup
      label={label}
      labelFor={id}
      intent={fieldState.invalid ? 'danger' : 'none'}
      helperText={note && <span id={`${id}-note`}>{note}</span>}
    >
      {choices && (
        <HTMLSelect {...shared} ref={ref} options={choices} autoFocus={input.autoFocus} fill />
      )}
      {rows && (
        <TextArea
          {...shared}
          inputRef={ref}
          rows={rows}
          autoFocus={input.autoFocus}
          dir="auto"
          fill
        />
      )}
      {!choices && !rows && <InputGroup {...shared} {...input} inputRef={ref} />}
    </FormGroup>
  );
}
