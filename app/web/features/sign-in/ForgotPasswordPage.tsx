import { useMachine } from '@xstate/react';
import { useEffect, useState, type ReactNode } from 'react';
import { forgotPassword } from '../../../../machines/forgot-password';
import { Doorway } from '../../ui/Doorway';
import { LinkButton } from '../../ui/LinkButton';
import { paths } from '../../ui/paths';
import { AskStep, CodeStep, PasswordStep } from './forgot-steps';
import { keepProgress, readProgress } from './kept-progress';
import { messages } from './messages';
import { useOnward } from './onward';

export function ForgotPasswordPage(): ReactNode {
  const [input] = useState(readProgress);
  const [{ value, context }, send] = useMachine(forgotPassword, { input });
  const { step } = useOnward();
  useEffect(() => keepProgress(context), [context]);

  if (value === 'sent') return <CodeStep progress={context} send={send} />;
  if (value === 'verified') return <PasswordStep progress={context} send={send} />;
  if (value !== 'done') return <AskStep progress={context} send={send} />;
  return (
    <Doorway title={messages.changed} description={messages.changedHelp}>
      <LinkButton
        to={step(`${paths.login}-unprotected`)}
        intent="primary"
        size="large"
        text={messages.signIn}
      />
    </Doorway>
  );
}
