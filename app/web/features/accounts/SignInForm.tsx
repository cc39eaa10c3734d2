import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import type { Typed } from '../../../../machines/session';
import { accountsApi, credentials, type Credentials, type User } from '../../../contract/accounts';
import { codeOf } from '../../../contract/client';
import { Field, Form, Submit } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { messages } from './messages';
import { SecondFactorField, useSecondFactor } from './SecondFactorField';

interface SignInFormProps {
  /** Whose session has ended. Nobody else may take it up. */
  resuming?: Pick<Credentials, 'username' | 'organisationId'>;
  onSignedIn: (user: User) => void;
  onRefused?: (code: string | undefined, typed: Typed) => void;
}

export function SignInForm({ resuming, onSignedIn, onRefused }: SignInFormProps): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(credentials),
    defaultValues: { username: '', password: '', code: '', ...resuming },
  });
  const signIn = useMutation({
    mutationFn: (body: Credentials) => api(accountsApi.login, { body }),
    onSuccess: ({ data }) => onSignedIn(data.user),
    onError: (error, { username, password }) => onRefused?.(codeOf(error), { username, password }),
  });
  const { needsCode, error } = useSecondFactor(signIn.error);
  return (
    <Form onSubmit={handleSubmit((body) => signIn.mutate(body))} error={error}>
      <Field
        control={control}
        name="username"
        label={messages.email}
        type="email"
        autoComplete="username"
        autoFocus={!resuming}
        readOnly={Boolean(resuming)}
      />
      <Field
        control={control}
        name="password"
        label={messages.password}
        type="password"
        autoComplete="current-password"
        autoFocus={Boolean(resuming)}
      />
      {needsCode && <SecondFactorField control={control} name="code" />}
      <Submit text={messages.signIn} busy={signIn.isPending} />
    </Form>
  );
}
