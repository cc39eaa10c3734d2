import { Button, Menu, MenuDivider, MenuItem, type ButtonProps } from '@blueprintjs/core';
import {
  Annotation,
  Code,
  Duplicate,
  History,
  More,
  Pin,
  Reset,
  Trash,
  Unpin,
} from '@blueprintjs/icons';
import { lazy, Suspense, useState, type ReactNode } from 'react';
import { useNavigate } from 'react-router-dom';
import { urlOf } from '../../../contract/client';
import { viewFilesApi } from '../../../contract/view-files';
import { editPermission, viewsApi, type View } from '../../../contract/views';
import { Dropdown } from '../../ui/Dropdown';
import { Confirm } from '../../ui/Modal';
import { paths } from '../../ui/paths';
import { useServices } from '../../ui/services';
import { useCan } from '../../ui/user';
import { messages } from './messages';
import { useViewChange } from './use-view-change';

const DetailsDialog = lazy(() => import('./DetailsDialog'));

type Subject = Pick<View, 'viewId' | 'viewTitle' | 'pinned'> &
  Partial<Pick<View, 'page' | 'revision' | 'isDefault'>>;

interface ViewMenuProps extends Pick<ButtonProps, 'size' | 'variant'> {
  view: Subject;
  /** It stands on the view's own page, so a copy opens and a deletion leaves. */
  isOpen?: boolean;
  /** Further items, above its own. */
  children?: ReactNode;
}

/** The rarer things to do with a view, in the list and on its own page. */
export function ViewMenu({ view, isOpen, children, ...look }: ViewMenuProps): ReactNode {
  const { viewId: id, viewTitle, pinned, page = null, revision = 0 } = view;
  const { api } = useServices();
  const navigate = useNavigate();
  const creates = useCan('insights_reports_create');
  const edits = useCan(editPermission({ page }));
  const [dialog, setDialog] = useState<'details' | 'remove' | 'reset'>();
  const close = (): void => setDialog(undefined);
  const leave = (to: string): void | Promise<void> => (isOpen ? navigate(to) : undefined);

  const params = { id };
  const duplicate = useViewChange({
    run: () => api(viewsApi.duplicate, { params }),
    done: messages.created,
    failed: messages.notCreated,
    after: ({ perspective }) => leave(paths.view(perspective)),
  });
  const pin = useViewChange({
    run: () => api(viewsApi.pin, { params, body: { pinned: !pinned } }),
    done: pinned ? messages.unpinned : messages.pinned,
    failed: pinned ? messages.notUnpinned : messages.notPinned,
  });
  const remove = useViewChange({
    run: () => api(viewsApi.remove, { params }),
    done: messages.removed,
    failed: messages.notRemoved,
    after: () => leave(paths.views),
  });
  const reset = useViewChange({
    run: () => api(viewsApi.reset, { params, body: { revision } }),
    done: messages.wasReset,
    failed: messages.notReset,
  });

  // The history is the builder's, since restoring is an edit.
  function showHistory(): void {
    const search = new URLSearchParams(location.search);
    search.set('edit', '');
    void navigate({ search: `?${search}` }, { replace: true, state: 'history' });
  }

  const menu = (
    <Menu>
      {children}
      {edits && !page && (
        <MenuItem
          icon={<Annotation />}
          text={messages.editDetails}
          onClick={() => setDialog('details')}
        />
      )}
      {creates && (
        <MenuItem
          icon={<Duplicate />}
          text={messages.duplicate}
          onClick={() => duplicate.mutate()}
        />
      )}
      {edits && isOpen && (
        <MenuItem icon={<History />} text={messages.history} onClick={showHistory} />
      )}
      <MenuItem
        icon={<Code />}
        text={messages.exportJson}
        href={urlOf(viewFilesApi.export, { params })}
        download
      />
      {edits && page && (
        <MenuItem
          icon={<Reset />}
          text={messages.reset}
          disabled={view.isDefault}
          onClick={() => setDialog('reset')}
        />
      )}
      {edits && !page && (
        <>
          <MenuItem
            icon={pinned ? <Unpin /> : <Pin />}
            text={pinned ? messages.unpin : messages.pin}
            onClick={() => pin.mutate()}
          />
          <MenuDivider />
          <MenuItem
            icon={<Trash />}
            intent="danger"
            text={messages.remove}
            onClick={() => setDialog('remove')}
          />
        </>
      )}
    </Menu>
  );
  return (
    <>
      <Dropdown content={menu}>
        <Button {...look} icon={<More />} aria-label={messages.menuFor(viewTitle)} />
      </Dropdown>
      {dialog === 'details' && (
        <Suspense>
          <DetailsDialog viewId={id} onClose={close} onShutOut={() => leave(paths.views)} />
        </Suspense>
      )}
      {dialog === 'remove' && (
        <Confirm
          title={messages.removeTitle}
          question={messages.removeQuestion(viewTitle)}
          action={messages.remove}
          busy={remove.isPending}
          onConfirm={() => remove.mutate(undefined, { onSettled: close })}
          onCancel={close}
        />
      )}
      {dialog === 'reset' && (
        <Confirm
          title={messages.reset}
          question={messages.resetQuestion(viewTitle)}
          action={messages.resetAction}
          busy={reset.isPending}
          onConfirm={() => reset.mutate(undefined, { onSettled: close })}
          onCancel={close}
        />
      )}
    </>
  );
}
