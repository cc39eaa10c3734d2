import { useState, type ReactNode } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';
import { codeOf } from '../../../contract/client';
import { Field } from '../../ui/Form';
import { messages } from './messages';

/** Being asked for the code is a step and no error. Once asked for, its field stays. */
export function useSecondFactor(refusal: Error | null): {
  needsCode: boolean;
  error: Error | null;
} {
  const [firstAsk, setFirstAsk] = useState<Error | null>(null);
  if (!firstAsk && codeOf(refusal) === 'auth/code-required') setFirstAsk(refusal);
  return { needsCode: firstAsk !== null, error: refusal === firstAsk ? null : refusal };
}

export function SecondFactorField<Values extends FieldValues>(props: {
  control: Control<Values>;
  name: Path<Values>;
}): ReactNode {
  return (
    <Field
      {...props}
      label={messages.appCode}
      help={messages.appCodeHelp}
      autoComplete="one-time-code"
      autoFocus
    />
  );
}
