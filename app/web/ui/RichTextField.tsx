import { FormGroup } from '@blueprintjs/core';
import { lazy, Suspense, useId, type ReactNode } from 'react';
import { useController, type Control, type FieldValues, type Path } from 'react-hook-form';
import './rich-text.css';

const RichTextEditor = lazy(() => import('./RichTextEditor'));

interface RichTextFieldProps<Values extends FieldValues> {
  control: Control<Values>;
  name: Path<Values>;
  label: string;
}

/** A field of formatted text. Its value is HTML, or null while there are no words. */
export function RichTextField<Values extends FieldValues>({
  control,
  name,
  label,
}: RichTextFieldProps<Values>): ReactNode {
  const { field, fieldState } = useController({ control, name });
  const id = useId();
  const problem = fieldState.error?.message;
  return (
    <FormGroup
      label={<span id={id}>{label}</span>}
      intent={problem ? 'danger' : 'none'}
      helperText={problem && <span role="alert">{problem}</span>}
    >
      <div className="rich-editor">
        <Suspense>
          <RichTextEditor labelId={id} initial={field.value ?? ''} onChange={field.onChange} />
        </Suspense>
      </div>
    </FormGroup>
  );
}
