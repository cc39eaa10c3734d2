import { Button } from '@blueprintjs/core';
import { useState, type ReactNode } from 'react';
import { LinkButton } from '../../ui/LinkButton';
import { Modal } from '../../ui/Modal';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { SettingsSection } from '../../ui/SettingsSection';
import { useRefresh } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { PasswordForm } from '../accounts';
import { messages } from './messages';

export function PasswordSection({ hasPassword }: { hasPassword: boolean }): ReactNode {
  const { notices, session } = useServices();
  const { email, organisation } = useUser();
  const refresh = useRefresh();
  const [isOpen, setOpen] = useState(false);
  return (
    <SettingsSection title={messages.password} help={messages.passwordHelp}>
      <div className="row setting-state">
        <bdi>{hasPassword ? messages.hasPassword : messages.noPassword}</bdi>
        {hasPassword ? (
          <Button text={messages.changePassword} onClick={() => setOpen(true)} />
        ) : (
          <LinkButton to={paths.forgotPassword} text={messages.setPassword} />
        )}
      </div>
      {isOpen && (
        <Modal title={messages.changePassword} onClose={() => setOpen(false)}>
          <PasswordForm
            known={{ username: email, organisationId: organisation.id }}
            onChanged={(user) => {
              session.send({ type: 'SIGNED_IN', user });
              setOpen(false);
              notices.success(messages.passwordChanged);
              void refresh();
            }}
          />
        </Modal>
      )}
    </SettingsSection>
  );
}
