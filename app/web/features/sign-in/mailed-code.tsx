import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import type { Control, FieldValues, Path } from 'react-hook-form';
import { Field } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { messages } from './messages';

export function CodeField<Values extends FieldValues>(props: {
  control: Control<Values>;
  name: Path<Values>;
  autoFocus: boolean;
}): ReactNode {
  return (
    <Field
      {...props}
      label={messages.code}
      help={messages.codeHelp}
      inputMode="numeric"
      autoComplete="one-time-code"
    />
  );
}

export function ResendButton({ send }: { send: () => Promise<unknown> }): ReactNode {
  const { notices } = useServices();
  const resend = useMutation({
    mutationFn: send,
    onSuccess: () => notices.success(messages.resent),
    onError: (error) => notices.error(error.message),
  });
  return (
    <Button text={messages.resend} loading={resend.isPending} onClick={() => resend.mutate()} />
  );
}
