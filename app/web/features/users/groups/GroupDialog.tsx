import { Callout } from '@blueprintjs/core';
import { yupResolver } from '@hookform/resolvers/yup';
import { useMutation } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import {
  groupFields,
  userGroupsApi,
  type Group,
  type GroupFields,
} from '../../../../contract/user-groups';
import { Field } from '../../../ui/Form';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { FormDialog } from '../../drafts';
import { isShutOut } from '../access/AccessSummary';
import { PermissionPicker } from '../access/PermissionPicker';
import { messages } from '../messages';

export function GroupDialog({ group, onClose }: { group?: Group; onClose: () => void }): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const { control, handleSubmit, formState } = useForm<GroupFields>({
    resolver: yupResolver(groupFields),
    defaultValues: { name: group?.name ?? '', roles: group?.roles ?? [] },
  });
  const { field: roles } = useController({ control, name: 'roles' });
  const save = useMutation({
    mutationFn: (body: GroupFields) =>
      group
        ? api(userGroupsApi.update, {
            params: { id: group.id },
            body: { ...body, revision: group.revision },
          })
        : api(userGroupsApi.create, { body }),
    onSuccess() {
      notices.success(messages.groupSaved);
      onClose();
    },
    onSettled: () => void refresh(),
  });
  return (
    <FormDialog
      title={group ? messages.editGroup : messages.newGroup}
      width={780}
      isDirty={formState.isDirty}
      saving={save}
      canSaveAgain={false}
      onSubmit={handleSubmit((body) => save.mutate(body))}
      onClose={onClose}
    >
      <Field control={control} name="name" label={messages.name} autoComplete="off" autoFocus />
      <PermissionPicker value={roles.value} onChange={roles.onChange} />
      {isShutOut(roles.value) && (
        <Callout intent="warning" icon={null} compact role="status">
          {messages.groupShutOut}
        </Callout>
      )}
    </FormDialog>
  );
}
