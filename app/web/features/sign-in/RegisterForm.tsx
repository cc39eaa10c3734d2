import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { useNavigate } from 'react-router-dom';
import {
  registration,
  signInApi,
  type InvitationOffer,
  type Registration,
} from '../../../contract/sign-in';
import { Field, Form, Submit } from '../../ui/Form';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { SecondFactorField, useSecondFactor } from '../accounts';
import { messages } from './messages';
import { useOnward } from './onward';

interface RegisterFormProps {
  invitation?: InvitationOffer & { token: string };
  /** Those that someone with no invitation may ask to join. */
  organisations?: { id: number; name: string }[];
}

export function RegisterForm({ invitation, organisations }: RegisterFormProps): ReactNode {
  const { api, session } = useServices();
  const navigate = useNavigate();
  const { enter } = useOnward();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(registration),
    defaultValues: {
      firstName: invitation?.firstName ?? '',
      lastName: invitation?.lastName ?? '',
      email: invitation?.email ?? '',
      password: '',
      code: '',
      invitation: invitation?.token,
      organisationId: organisations?.[0]?.id,
    },
  });
  const register = useMutation({
    mutationFn: (body: Registration) => api(signInApi.register, { body }),
    onSuccess({ user }, { email: username, password }) {
      if (user) return enter(user);
      session.send({ type: 'UNVERIFIED', typed: { username, password } });
      void navigate(paths.verify);
    },
  });
  const { needsCode, error } = useSecondFactor(register.error);
  const isNew = !invitation?.hasAccount;
  return (
    <Form onSubmit={handleSubmit((body) => register.mutate(body))} error={error}>
      {organisations && (
        <Field
          control={control}
          name="organisationId"
          label={messages.organisation}
          choices={organisations.map(({ id, name }) => ({ value: id, label: name }))}
        />
      )}
      {isNew && (
        <div className="field-pair">
          <Field
            control={control}
            name="firstName"
            label={messages.firstName}
            autoComplete="given-name"
            autoFocus={!invitation}
          />
          <Field
            control={control}
            name="lastName"
            label={messages.lastName}
            autoComplete="family-name"
          />
        </div>
      )}
      <Field
        control={control}
        name="email"
        label={messages.email}
        type="email"
        autoComplete="username"
        readOnly={Boolean(invitation)}
      />
      <Field
        control={control}
        name="password"
        label={messages.password}
        help={isNew ? messages.passwordHelp : undefined}
        type="password"
        autoComplete={isNew ? 'new-password' : 'current-password'}
        autoFocus={Boolean(invitation)}
      />
      {needsCode && <SecondFactorField control={control} name="code" />}
      <Submit text={invitation ? messages.join : messages.sendRequest} busy={register.isPending} />
    </Form>
  );
}
