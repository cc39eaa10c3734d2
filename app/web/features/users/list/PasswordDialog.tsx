import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { object } from 'yup';
import { newPassword } from '../../../../contract/accounts';
import { temporaryPassword } from '../../../../contract/temporary-password';
import { usersApi, type ListedUser } from '../../../../contract/users';
import { Field } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { FormDialog } from '../../drafts';
import { messages } from '../messages';

const schema = object({ password: newPassword });

export function PasswordDialog(props: { user: ListedUser; onClose: () => void }): ReactNode {
  const { user, onClose } = props;
  const { api, notices } = useServices();
  const [password] = useState(temporaryPassword);
  const form = useForm({ resolver: yupResolver(schema), defaultValues: { password } });
  const save = useMutation({
    mutationFn: (body: { password: string }) =>
      api(usersApi.setTemporaryPassword, { params: { id: user.id }, body }),
    onSuccess() {
      notices.success(messages.passwordSet);
      onClose();
    },
  });
  return (
    <FormDialog
      title={messages.setPassword}
      width={460}
      isDirty={form.formState.isDirty}
      saving={save}
      onSubmit={form.handleSubmit((body) => save.mutate(body))}
      onClose={onClose}
    >
      <p>{messages.passwordQuestion(user.displayName)}</p>
      <Field
        control={form.control}
        name="password"
        label={messages.byPassword}
        help={messages.passwordHelp}
        autoComplete="off"
        autoFocus
      />
    </FormDialog>
  );
}
