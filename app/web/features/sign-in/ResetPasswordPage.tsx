import { useState, type ReactNode } from 'react';
import { Doorway } from '../../ui/Doorway';
import { useServices } from '../../ui/services';
import { PasswordForm } from '../accounts';
import { messages } from './messages';
import { BackToSignIn, useOnward } from './onward';

export function ResetPasswordPage(): ReactNode {
  const { session } = useServices();
  const [typed] = useState(() => {
    const now = session.getSnapshot();
    return now.matches('needsNewPassword') ? now.context.typed : undefined;
  });
  return (
    <Doorway
      title={typed ? messages.chooseOwn : messages.changeTitle}
      description={typed ? messages.temporary : messages.changeHelp}
    >
      <PasswordForm known={typed ?? {}} onChanged={useOnward().enter} />
      <BackToSignIn />
    </Doorway>
  );
}
