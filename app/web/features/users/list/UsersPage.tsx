import { Button, SegmentedControl } from '@blueprintjs/core';
import { Plus, Upload } from '@blueprintjs/icons';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useSearchParams } from 'react-router-dom';
import { LinkButton } from '../../../ui/LinkButton';
import { Page } from '../../../ui/Page';
import { paths } from '../../../ui/paths';
import { GroupDialog } from '../groups/GroupDialog';
import { GroupList } from '../groups/GroupList';
import { messages } from '../messages';
import { userPaths } from '../user-paths';
import { UserList } from './UserList';

// Its drop zone comes with the data screens, which are large.
const ImportDialog = lazy(async () => ({
  default: (await import('../import/ImportDialog')).ImportDialog,
}));

const TABS = [
  { value: 'people', label: messages.people },
  { value: 'groups', label: messages.groups },
];

export function UsersPage(): ReactNode {
  const [search, setSearch] = useSearchParams();
  const [dialog, setDialog] = useState<'import' | 'group'>();
  const tab = search.get('tab') === 'groups' ? 'groups' : 'people';
  const close = (): void => setDialog(undefined);
  const actions = {
    people: (
      <>
        <LinkButton to={paths.directory} variant="minimal" text={messages.directory} />
        <Button icon={<Upload />} text={messages.fromFile} onClick={() => setDialog('import')} />
        <LinkButton to={userPaths.add} intent="primary" icon={<Plus />} text={messages.addUser} />
      </>
    ),
    groups: (
      <Button
        intent="primary"
        icon={<Plus />}
        text={messages.newGroup}
        onClick={() => setDialog('group')}
      />
    ),
  };
  return (
    <Page
      title={messages.users}
      trail={[{ label: messages.management }]}
      description={messages.usersHelp}
      actions={actions[tab]}
    >
      <div>
        <SegmentedControl
          inline
          aria-label={messages.users}
          options={TABS}
          value={tab}
          onValueChange={(value) => setSearch({ tab: value }, { replace: true })}
        />
      </div>
      {tab === 'people' ? <UserList /> : <GroupList />}
      {dialog === 'group' && <GroupDialog onClose={close} />}
      <Suspense>{dialog === 'import' && <ImportDialog onClose={close} />}</Suspense>
    </Page>
  );
}
