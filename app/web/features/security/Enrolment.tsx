import { AnchorButton, Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { renderSVG } from 'uqr';
import { factorCode, securityApi } from '../../../contract/security';
import { Copyable } from '../../ui/Copyable';
import { Field, Form, Submit } from '../../ui/Form';
import { useServices } from '../../ui/services';
import { messages } from './messages';

interface EnrolmentProps {
  hasPassword: boolean;
  onDone: () => void;
}

/** The password, then the key and a first code, then the recovery codes. */
export function Enrolment({ hasPassword, onDone }: EnrolmentProps): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit } = useForm({ defaultValues: { password: '' } });
  const begin = useMutation({
    mutationFn: (body: { password: string }) => api(securityApi.beginSecondFactor, { body }),
  });
  if (begin.data) return <FirstCode {...begin.data} onDone={onDone} />;
  return (
    <Form onSubmit={handleSubmit((body) => begin.mutate(body))} error={begin.error}>
      <p>{hasPassword ? messages.confirmPassword : messages.factorHelp}</p>
      {hasPassword && (
        <Field
          control={control}
          name="password"
          label={messages.password}
          type="password"
          autoComplete="current-password"
          autoFocus
        />
      )}
      <Submit text={messages.continue} busy={begin.isPending} />
    </Form>
  );
}

function FirstCode(props: { secret: string; uri: string; onDone: () => void }): ReactNode {
  const { api } = useServices();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(factorCode),
    defaultValues: { code: '' },
  });
  const confirm = useMutation({
    mutationFn: (body: { code: string }) => api(securityApi.confirmSecondFactor, { body }),
  });
  if (confirm.data)
    return <RecoveryCodes codes={confirm.data.recoveryCodes} onDone={props.onDone} />;
  const picture = encodeURIComponent(renderSVG(props.uri, { border: 3 }));
  return (
    <Form onSubmit={handleSubmit((body) => confirm.mutate(body))} error={confirm.error}>
      <p>{messages.scan}</p>
      <img className="qr-code" alt={messages.qr} src={`data:image/svg+xml,${picture}`} />
      <Copyable label={messages.key} text={props.secret} />
      <Field
        control={control}
        name="code"
        label={messages.code}
        inputMode="numeric"
        autoComplete="one-time-code"
        autoFocus
      />
      <Submit text={messages.turnOn} busy={confirm.isPending} />
    </Form>
  );
}

function RecoveryCodes({ codes, onDone }: { codes: string[]; onDone: () => void }): ReactNode {
  return (
    <>
      <p>{messages.recovery}</p>
      <ul className="recovery-codes" dir="ltr">
        {codes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <div className="row actions">
        <AnchorButton
          role="link"
          autoFocus
          download="tessera-recovery-codes.txt"
          href={`data:text/plain,${encodeURIComponent(codes.join('\n'))}`}
          text={messages.download}
        />
        <Button intent="primary" text={messages.done} onClick={onDone} />
      </div>
    </>
  );
}
