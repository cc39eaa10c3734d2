import { Button } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { suppliersApi } from '../../../../contract/suppliers';
import { ConfirmChange } from '../../../ui/ConfirmChange';
import { Copyable } from '../../../ui/Copyable';
import { Modal } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { Loaded } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { messages } from '../messages';

export function LinkDialog({ onClose }: { onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const [isAsking, setAsking] = useState(false);
  const renew = useMutation({
    mutationFn: () => api(suppliersApi.renewLink, {}),
    async onSuccess() {
      await refresh(suppliersApi.link);
      notices.success(messages.renewed);
      setAsking(false);
    },
  });
  return (
    <Modal title={messages.link} onClose={onClose} width={560}>
      <Loaded call={useCall(suppliersApi.link, {}, { gcTime: 0 })}>
        {({ registrationLink }) => (
          <Copyable
            label={messages.link}
            text={registrationLink}
            help={messages.linkHelp}
            autoFocus
          />
        )}
      </Loaded>
      <div className="row actions">
        <Button text={messages.renew} onClick={() => setAsking(true)} />
        <Button text={messages.close} onClick={onClose} />
      </div>
      {isAsking && (
        <ConfirmChange
          action={messages.renew}
          question={messages.renewQuestion}
          change={renew}
          onConfirm={() => renew.mutate()}
          onCancel={() => setAsking(false)}
        />
      )}
    </Modal>
  );
}
