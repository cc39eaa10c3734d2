import { useMutation } from '@tanstack/react-query';
import { useRef, type ReactNode } from 'react';
import { sameValue } from '../../../contract/suggestions';
import { viewsApi, type View } from '../../../contract/views';
import { ApiError } from '../../../contract/client';
import { Modal } from '../../ui/Modal';
import { useServices } from '../../ui/services';
import { Loaded } from '../../ui/States';
import { useCall } from '../../ui/use-call';
import { useUser } from '../../ui/user';
import { DetailsForm, shutsOut, useDetailsForm, type Details } from './DetailsForm';
import { messages } from './messages';
import { explained, useRefreshViews } from './use-view-change';

const FIELDS = ['viewTitle', 'viewDescription', 'isSupplier', 'userGroups'] as const;

interface Exits {
  onClose: () => void;
  /** The user has given the view to groups that they are not in. */
  onShutOut: () => void | Promise<void>;
}

export default function DetailsDialog({
  viewId: id,
  ...exits
}: Exits & { viewId: number }): ReactNode {
  const call = useCall(viewsApi.get, { params: { id } }, { gcTime: 0, refetchOnMount: false });
  if (call.data) return <EditDetails view={call.data} {...exits} />;
  if (!call.error) return null;
  return (
    <Modal title={messages.editDetails} onClose={exits.onClose}>
      <Loaded call={call}>{() => null}</Loaded>
    </Modal>
  );
}

function EditDetails({ view, onClose, onShutOut }: Exits & { view: View }): ReactNode {
  const { api, notices } = useServices();
  const user = useUser();
  const refresh = useRefreshViews();
  const { viewId: id, viewTitle, viewDescription, isSupplier, userGroups } = view;
  const form = useDetailsForm({ viewTitle, viewDescription, isSupplier, userGroups });
  const opened = useRef(view);
  const seen = useRef(view);

  const save = useMutation({
    /** Only what was changed here is sent, so whatever else was saved meanwhile stays. */
    async mutationFn(details: Details) {
      const latest = await api(viewsApi.get, { params: { id } });
      const changed = FIELDS.filter((name) => !sameValue(details[name], opened.current[name]));
      const clash = changed.some((name) => !sameValue(latest[name], seen.current[name]));
      seen.current = latest;
      if (clash) throw new ApiError(409, { errorDesc: messages.detailsClash });
      const changes = Object.fromEntries(changed.map((name) => [name, details[name]]));
      const body = { viewTitle: latest.viewTitle, revision: latest.revision, ...changes };
      return api(viewsApi.update, { params: { id }, body });
    },
    async onSuccess({ data }) {
      notices.success(messages.saved);
      if (shutsOut(user, data.userGroups)) await onShutOut();
      onClose();
      await refresh();
    },
  });
  return (
    <DetailsForm
      title={messages.editDetails}
      action={messages.save}
      form={form}
      busy={save.isPending}
      error={explained(save.error, messages.notSaved)}
      onSubmit={(details) => save.mutate(details)}
      onClose={onClose}
    />
  );
}
