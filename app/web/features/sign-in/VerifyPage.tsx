import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { signInApi, verification, type Verification } from '../../../contract/sign-in';
import { Doorway } from '../../ui/Doorway';
import { Field, Form, Submit } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { CodeField, ResendButton } from './mailed-code';
import { messages } from './messages';
import { BackToSignIn } from './onward';

export function VerifyPage(): ReactNode {
  const { api, session } = useServices();
  const [typed] = useState(() => {
    const now = session.getSnapshot();
    return now.matches('needsVerifying') ? now.context.typed : undefined;
  });
  const { control, handleSubmit, getValues } = useForm({
    resolver: yupResolver(verification),
    defaultValues: { username: '', password: '', code: '', ...typed },
  });
  const verify = useMutation({
    mutationFn: (body: Verification) => api(signInApi.verifyEmail, { body }),
    onSuccess: () => session.send({ type: 'VERIFIED' }),
  });
  const resend = (): Promise<unknown> =>
    api(signInApi.resendVerification, { body: { username: getValues('username') } });

  if (verify.isSuccess) {
    return (
      <Doorway title={messages.requestSent} description={messages.requestSentHelp}>
        <BackToSignIn />
      </Doorway>
    );
  }
  return (
    <Doorway
      title={messages.verifyTitle}
      description={typed ? messages.mailedTo(typed.username) : messages.verifyHelp}
    >
      <Form onSubmit={handleSubmit((body) => verify.mutate(body))} error={verify.error}>
        {!typed && (
          <>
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
          </>
        )}
        <CodeField control={control} name="code" autoFocus={Boolean(typed)} />
        <Submit text={messages.verify} busy={verify.isPending} />
      </Form>
      <div className="row form-links">
        <BackToSignIn />
        <ResendButton send={resend} />
      </div>
    </Doorway>
  );
}
