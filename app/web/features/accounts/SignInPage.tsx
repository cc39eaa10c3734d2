import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { Navigate, useSearchParams } from 'react-router-dom';
import { accountsApi, credentials, type Credentials } from '../../../contract/accounts';
import { setupApi } from '../../../contract/setup';
import { Doorway } from '../../ui/Doorway';
import { Field, Form } from '../../ui/Form';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { Loading } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { messages } from './messages';
import { nextPath, useEnterSession, useSession } from './session';

export function SignInPage(): ReactNode {
  const { api } = useServices();
  const [search] = useSearchParams();
  const session = useSession();
  const setup = useCall(setupApi.status, {});
  const enter = useEnterSession();
  const { control, handleSubmit } = useForm<Credentials>({
    resolver: yupResolver(credentials),
    defaultValues: { username: '', password: '' },
  });
  const signIn = useMutation({
    mutationFn: (body: Credentials) => api(accountsApi.login, { body }),
    onSuccess: ({ data }) => enter(data.user),
  });

  if (session.data) return <Navigate to={nextPath(search.get('next'))} replace />;
  if (session.isPending || setup.isPending) return <Loading />;
  if (setup.data?.needed) return <Navigate to={paths.setup} replace />;
  return (
    <Doorway title={messages.signIn} description={messages.welcome}>
      <Form onSubmit={handleSubmit((body) => signIn.mutate(body))} error={signIn.error}>
        <Field
          control={control}
          name="username"
          label={messages.email}
          type="email"
          autoComplete="username"
          autoFocus
        />
        <Field
          control={control}
          name="password"
          label={messages.password}
          type="password"
          autoComplete="current-password"
        />
        <Button
          type="submit"
          intent="primary"
          size="large"
          text={messages.signIn}
          loading={signIn.isPending}
        />
      </Form>
    </Doorway>
  );
}
