import { Button, type ButtonProps } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { rawUploadsApi } from '../../../../contract/raw-uploads';
import { Confirm } from '../../../ui/Modal';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { scanMessages as messages } from './messages';
import { useScanPath } from './use-raw-upload';

interface Props {
  id: number;
  /** In a list, where the page stays as it is. */
  listed?: ButtonProps;
}

export function CancelUpload({ id, listed }: Props): ReactNode {
  const { api, notices } = useServices();
  const [navigate, scanPath, refresh] = [useNavigate(), useScanPath(), useRefresh()];
  const [asking, setAsking] = useState(false);
  const cancel = useMutation({
    mutationFn: () => api(rawUploadsApi.cancelRawUpload, { params: { id } }),
    async onSuccess() {
      notices.success(messages.cancelled);
      if (!listed) await navigate(scanPath(), { replace: true });
      await refresh(rawUploadsApi.listRawUploads);
    },
    onError: (error) => notices.error(error.message),
    onSettled: () => setAsking(false),
  });
  return (
    <>
      <Button
        variant="minimal"
        text={messages.cancel}
        {...listed}
        onClick={() => setAsking(true)}
      />
      {asking && (
        <Confirm
          title={messages.cancelTitle}
          question={messages.cancelQuestion}
          action={messages.discard}
          busy={cancel.isPending}
          onConfirm={() => cancel.mutate()}
          onCancel={() => setAsking(false)}
        />
      )}
    </>
  );
}
