import { Button } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { factorCode, securityApi } from '../../../contract/security';
import { Form, Submit } from '../../ui/Form';
import { Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { SettingsSection } from '../../ui/SettingsSection';
import { useRefresh } from '../../ui/use-call';
import { SecondFactorField } from '../accounts';
import { Enrolment } from './Enrolment';
import { messages } from './messages';

interface SecondFactorSectionProps {
  hasPassword: boolean;
  hasSecondFactor: boolean;
  recoveryCodesLeft: number;
}

export function SecondFactorSection(status: SecondFactorSectionProps): ReactNode {
  const isOn = status.hasSecondFactor;
  const refresh = useRefresh();
  const [turning, setTurning] = useState<'on' | 'off'>();
  function close(): void {
    setTurning(undefined);
    void refresh(securityApi.status);
  }
  return (
    <SettingsSection title={messages.factor} help={messages.factorHelp}>
      <div className="row setting-state">
        <bdi>{isOn ? messages.factorOn(status.recoveryCodesLeft) : messages.factorOff}</bdi>
        <Button
          text={isOn ? messages.turnOff : messages.setUp}
          onClick={() => setTurning(isOn ? 'off' : 'on')}
        />
      </div>
      {turning === 'on' && (
        <Modal title={messages.setUpTitle} onClose={close}>
          <Enrolment hasPassword={status.hasPassword} onDone={close} />
        </Modal>
      )}
      {turning === 'off' && (
        <Modal title={messages.turnOffTitle} onClose={close}>
          <TurnOff onDone={close} />
        </Modal>
      )}
    </SettingsSection>
  );
}

function TurnOff({ onDone }: { onDone: () => void }): ReactNode {
  const { api, notices } = useServices();
  const { control, handleSubmit } = useForm({
    resolver: yupResolver(factorCode),
    defaultValues: { code: '' },
  });
  const remove = useMutation({
    mutationFn: (body: { code: string }) => api(securityApi.removeSecondFactor, { body }),
    onSuccess() {
      notices.success(messages.turnedOff);
      onDone();
    },
  });
  return (
    <Form onSubmit={handleSubmit((body) => remove.mutate(body))} error={remove.error}>
      <SecondFactorField control={control} name="code" />
      <Submit text={messages.turnOff} busy={remove.isPending} />
    </Form>
  );
}
