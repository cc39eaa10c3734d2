import { Button } from '@blueprintjs/core';
import { Edit, People, Trash } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AREAS, PERMISSION_LABELS } from '../../../../contract/permission-labels';
import { userGroupsApi, type Group } from '../../../../contract/user-groups';
import { DataTable, type Column } from '../../../ui/DataTable';
import { useServices } from '../../../ui/services';
import { Empty, Loaded } from '../../../ui/States';
import { useCall, useRefresh } from '../../../ui/use-call';
import { holdsAll, LISTED } from '../access/listed';
import { ConfirmChange } from '../../../ui/ConfirmChange';
import { messages } from '../messages';
import { GroupDialog } from './GroupDialog';

function areasOf({ roles }: Group): string {
  if (holdsAll(roles)) return messages.administrator;
  const areas = LISTED.filter((each) => roles.includes(each)).map(
    (each) => AREAS[PERMISSION_LABELS[each].area],
  );
  return [...new Set(areas)].join(', ') || messages.noPermissions;
}

export function GroupList(): ReactNode {
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const call = useCall(userGroupsApi.list, {});
  const [editing, setEditing] = useState<Group>();
  const [deleting, setDeleting] = useState<Group>();
  const remove = useMutation({
    mutationFn: ({ id }: Group) => api(userGroupsApi.remove, { params: { id } }),
    onSuccess() {
      notices.success(messages.groupDeleted);
      setDeleting(undefined);
      void refresh();
    },
  });

  const buttons = (group: Group): ReactNode => (
    <>
      <Button
        variant="minimal"
        icon={<Edit />}
        aria-label={messages.editNamed(group.name)}
        onClick={() => setEditing(group)}
      />
      <Button
        variant="minimal"
        icon={<Trash />}
        aria-label={messages.deleteNamed(group.name)}
        onClick={() => {
          remove.reset();
          setDeleting(group);
        }}
      />
    </>
  );
  const columns: Column<Group>[] = [
    { title: messages.name, cell: ({ name }) => <bdi className="group-name">{name}</bdi> },
    { title: messages.permissions, minor: true, cell: areasOf },
    {
      title: messages.members,
      align: 'end',
      cell: ({ id, members }) =>
        members > 0 ? <Link to={`?group=${id}`}>{members.toLocaleString('en')}</Link> : 0,
    },
    { title: messages.views, align: 'end', minor: true, cell: ({ views }) => views },
    {
      title: messages.actions,
      hideTitle: true,
      align: 'end',
      cell: (group) => group.canManage && buttons(group),
    },
  ];
  return (
    <div className="card group-list">
      <Loaded call={call}>
        {({ groups }) =>
          groups.length > 0 ? (
            <DataTable
              label={messages.groups}
              columns={columns}
              rows={groups}
              rowKey={({ id }) => id}
            />
          ) : (
            <Empty
              icon={<People size={20} />}
              title={messages.noGroups}
              description={messages.groupsEmptyHelp}
            />
          )
        }
      </Loaded>
      {editing && <GroupDialog group={editing} onClose={() => setEditing(undefined)} />}
      {deleting && (
        <ConfirmChange
          action={messages.deleteGroup}
          question={messages.deleteGroupQuestion(deleting.name, deleting.members)}
          change={remove}
          onConfirm={() => remove.mutate(deleting)}
          onCancel={() => setDeleting(undefined)}
        />
      )}
    </div>
  );
}
