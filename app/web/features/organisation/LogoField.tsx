import { Button, Callout } from '@blueprintjs/core';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { accountsApi } from '../../../contract/accounts';
import { organisationApi } from '../../../contract/organisation';
import { FileButton } from '../../ui/FileButton';
import { useServices } from '../../ui/services';
import { useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { messages } from './messages';

/** The server knows a file by its first bytes, so a damaged one is caught here. */
async function checkReadable(file: File): Promise<void> {
  const bitmap = await createImageBitmap(file).catch(() => undefined);
  if (!bitmap) throw new Error(messages.notAnImage);
  bitmap.close();
}

export function LogoField(): ReactNode {
  const { api, notices } = useServices();
  const { logoUrl } = useUser().organisation;
  const refresh = useRefresh();
  const change = useMutation({
    async mutationFn(file: File | null) {
      if (!file) return api(organisationApi.removeLogo, {});
      await checkReadable(file);
      return api(organisationApi.setLogo, {}, { file });
    },
    async onSuccess(_answer, file) {
      await refresh(accountsApi.userInfo);
      notices.success(file ? messages.logoSaved : messages.logoRemoved);
    },
  });
  return (
    <div className="stack">
      {change.error && (
        <Callout intent="danger" icon={null} compact role="alert">
          {change.error.message}
        </Callout>
      )}
      <div className="row">
        <div className="logo-preview">
          {logoUrl ? (
            <img className="client-logo" src={logoUrl} alt={messages.logo} />
          ) : (
            messages.noLogo
          )}
        </div>
        <FileButton
          text={logoUrl ? messages.replaceLogo : messages.uploadLogo}
          loading={change.isPending}
          accept="image/png,image/jpeg"
          onFiles={([file]) => change.mutate(file)}
        />
        {logoUrl && (
          <Button
            variant="minimal"
            intent="danger"
            text={messages.remove}
            disabled={change.isPending}
            onClick={() => change.mutate(null)}
          />
        )}
      </div>
    </div>
  );
}
