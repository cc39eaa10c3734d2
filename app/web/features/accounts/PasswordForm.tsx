import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { User } from '../../../contract/accounts';
import { passwordChange, signInApi, type PasswordChange } from '../../../contract/sign-in';
import { Field, Form, Submit } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { messages } from './messages';
import { SecondFactorField, useSecondFactor } from './SecondFactorField';

interface PasswordFormProps {
  /** What is known already, and so is not asked for. */
  known: Partial<PasswordChange>;
  onChanged: (user: User) => void;
}

/** Changes a password that its owner knows. */
export function PasswordForm({ known, onChanged }: PasswordFormProps): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(passwordChange),
    defaultValues: { username: '', password: '', newPassword: '', code: '', ...known },
  });
  const change = useMutation({
    mutationFn: (body: PasswordChange) => api(signInApi.resetPassword, { body }),
    onSuccess: ({ data }) => onChanged(data.user),
  });
  const { needsCode, error } = useSecondFactor(change.error);
  return (
    <Form onSubmit={handleSubmit((body) => change.mutate(body))} error={error}>
      <Field
        control={control}
        name="username"
        label={messages.email}
        type="email"
        autoComplete="username"
        autoFocus={!known.username}
        readOnly={Boolean(known.username)}
      />
      {!known.password && (
        <Field
          control={control}
          name="password"
          label={messages.currentPassword}
          type="password"
          autoComplete="current-password"
          autoFocus={Boolean(known.username)}
        />
      )}
      <Field
        control={control}
        name="newPassword"
        label={messages.newPassword}
        help={messages.passwordHelp}
        type="password"
        autoComplete="new-password"
        autoFocus={Boolean(known.password)}
      />
      {needsCode && <SecondFactorField control={control} name="code" />}
      <Submit text={messages.changePassword} busy={change.isPending} />
    </Form>
  );
}
