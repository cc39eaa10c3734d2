import { Button, Checkbox } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { FormProvider, useForm } from 'react-hook-form';
import { Navigate, useNavigate, useSearchParams } from 'react-router-dom';
import { setupApi, setupForm, type SetupForm } from '../../../contract/setup';
import { Doorway } from '../../ui/Doorway';
import { Field, Form } from '../../ui/Form';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { OrganisationFields, useEnterSession } from '../accounts';
import { messages } from './messages';

export function SetupPage(): ReactNode {
  const token = useSearchParams()[0].get('token');
  return (
    <Loaded call={useCall(setupApi.status, {})}>
      {({ needed, demo }) =>
        needed ? (
          <Doorway
            title={messages.title}
            description={token ? messages.description : messages.needsLink}
          >
            {token && <FirstAccountForm token={token} demo={demo} />}
          </Doorway>
        ) : (
          <Navigate to={paths.login} replace />
        )
      }
    </Loaded>
  );
}

function FirstAccountForm({ token, demo }: { token: string; demo: boolean }): ReactNode {
  const { api } = useServices();
  const enter = useEnterSession();
  const navigate = useNavigate();
  const form = useForm<SetupForm>({
    resolver: yupResolver(setupForm),
    defaultValues: {
      firstName: '',
      lastName: '',
      email: '',
      password: '',
      name: '',
      timeZone: Intl.DateTimeFormat().resolvedOptions().timeZone,
      fiscalYearStart: '01-01',
      withSample: demo,
    },
  });
  const { control, register, handleSubmit } = form;
  const { ref: sampleRef, ...sample } = register('withSample');
  const setUp = useMutation({
    mutationFn: (values: SetupForm) => api(setupApi.setUp, { body: { ...values, token } }),
    onSuccess({ data }) {
      enter(data.user);
      void navigate(paths.home, { replace: true });
    },
  });
  return (
    <FormProvider {...form}>
      <Form onSubmit={handleSubmit((values) => setUp.mutate(values))} error={setUp.error}>
        <div className="field-pair">
          <Field
            control={control}
            name="firstName"
            label={messages.firstName}
            autoComplete="given-name"
            autoFocus
          />
          <Field
            control={control}
            name="lastName"
            label={messages.lastName}
            autoComplete="family-name"
          />
        </div>
        <Field
          control={control}
          name="email"
          label={messages.email}
          type="email"
          autoComplete="username"
        />
        <Field
          control={control}
          name="password"
          label={messages.password}
          type="password"
          autoComplete="new-password"
        />
        <OrganisationFields />
        <Checkbox
          {...sample}
          inputRef={sampleRef}
          defaultChecked={demo}
          label={messages.withSample}
        />
        <Button
          type="submit"
          intent="primary"
          size="large"
          text={messages.submit}
          loading={setUp.isPending}
        />
        {setUp.isPending && setUp.variables.withSample && (
          <p className="muted" role="status">
            {messages.loadingSample}
          </p>
        )}
      </Form>
    </FormProvider>
  );
}
