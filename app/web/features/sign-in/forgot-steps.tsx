import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import type { ForgotEvent, ForgotProgress } from '../../../../machines/forgot-password';
import { email, newPassword } from '../../../contract/accounts';
import { oneTimeCode, signInApi } from '../../../contract/sign-in';
import { Doorway } from '../../ui/Doorway';
import { Field, Form, Submit } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { CodeField, ResendButton } from './mailed-code';
import { messages } from './messages';
import { BackToSignIn } from './onward';

interface StepProps {
  progress: ForgotProgress;
  send: (event: ForgotEvent) => void;
}

export function AskStep({ progress, send }: StepProps): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(object({ username: email })),
    defaultValues: { username: progress.userName },
  });
  const ask = useMutation({
    mutationFn: (query: { username: string }) => api(signInApi.requestCode, { query }),
    onSuccess: (_answer, { username }) => send({ type: 'SENT', userName: username }),
  });
  return (
    <Doorway title={messages.forgotTitle} description={messages.forgotHelp}>
      <Form onSubmit={handleSubmit((query) => ask.mutate(query))} error={ask.error}>
        <Field
          control={control}
          name="username"
          label={messages.email}
          type="email"
          autoComplete="username"
          autoFocus
        />
        <Submit text={messages.sendCode} busy={ask.isPending} />
      </Form>
      <BackToSignIn />
    </Doorway>
  );
}

export function CodeStep({ progress: { userName: username }, send }: StepProps): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(object({ code: oneTimeCode })),
    defaultValues: { code: '' },
  });
  const verify = useMutation({
    mutationFn: (code: string) => api(signInApi.verifyCode, { body: { username, code } }),
    onSuccess: ({ token }) => send({ type: 'VERIFIED', token }),
  });
  return (
    <Doorway title={messages.checkMail} description={messages.maybeMailedTo(username)}>
      <Form onSubmit={handleSubmit(({ code }) => verify.mutate(code))} error={verify.error}>
        <CodeField control={control} name="code" autoFocus />
        <Submit text={messages.verify} busy={verify.isPending} />
      </Form>
      <div className="row form-links">
        <Button text={messages.otherAddress} onClick={() => send({ type: 'RESTART' })} />
        <ResendButton send={() => api(signInApi.requestCode, { query: { username } })} />
      </div>
    </Doorway>
  );
}

export function PasswordStep({ progress, send }: StepProps): ReactNode {
  const { api } = useServices();
  const { userName: username, token = '' } = progress;
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(object({ newPassword })),
    defaultValues: { newPassword: '' },
  });
  const set = useMutation({
    mutationFn: (typed: { newPassword: string }) =>
      api(signInApi.setForgotten, { body: { ...typed, username, token } }),
    onSuccess: () => send({ type: 'CHANGED' }),
  });
  return (
    <Doorway title={messages.chooseOwn} description={messages.changeHelp}>
      <Form onSubmit={handleSubmit((typed) => set.mutate(typed))} error={set.error}>
        <Field
          control={control}
          name="newPassword"
          label={messages.newPassword}
          help={messages.passwordHelp}
          type="password"
          autoComplete="new-password"
          autoFocus
        />
        <Submit text={messages.setPassword} busy={set.isPending} />
      </Form>
      <div className="row">
        <Button text={messages.startAgain} onClick={() => send({ type: 'RESTART' })} />
      </div>
    </Doorway>
  );
}
