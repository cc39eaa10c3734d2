import { Button, Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { directoryApi } from '../../../../contract/directory';
import { FileButton } from '../../../ui/FileButton';
import { useServices } from '../../../ui/services';
import { shrinkPhoto } from '../../../ui/shrink-photo';
import { useRefresh } from '../../../ui/use-call';
import { useUser } from '../../../ui/user';
import { Avatar } from '../Avatar';
import { messages } from '../messages';

/** Far below the server's limit, since a page of the directory loads many. */
const LARGEST_BYTES = 150 * 1024;

async function checkReadable(file: File): Promise<void> {
  const picture = await createImageBitmap(file).catch(() => undefined);
  if (!picture) throw new Error(messages.unreadablePhoto);
  picture.close();
}

export function PhotoControl(): ReactNode {
  const { api } = useServices();
  const user = useUser();
  const refresh = useRefresh();
  const change = useMutation({
    async mutationFn(chosen: File | null) {
      if (!chosen) return api(directoryApi.removePhoto, {});
      await checkReadable(chosen);
      return api(directoryApi.setPhoto, {}, { file: await shrinkPhoto(chosen, LARGEST_BYTES) });
    },
    onSuccess: () => refresh(),
  });
  return (
    <div className="stack">
      <div className="row photo-control">
        <Avatar of={user} large />
        <FileButton
          text={messages.choosePhoto}
          loading={change.isPending}
          accept=".jpg,.jpeg,.png"
          onFiles={([file]) => change.mutate(file)}
        />
        {user.photoURL && (
          <Button
            variant="minimal"
            text={messages.removePhoto}
            onClick={() => change.mutate(null)}
          />
        )}
      </div>
      {change.error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {change.error.message}
        </Callout>
      )}
    </div>
  );
}
