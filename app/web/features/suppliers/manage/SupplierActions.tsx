import { Button, Menu, MenuItem } from '@blueprintjs/core';
import { Cross, Envelope, History, Link, More, Tick, Unlink } from '@blueprintjs/icons';
import { useMutation } from '@tanstack/react-query';
import { useState, type ReactNode } from 'react';
import {
  supplierEventsFor,
  type SupplierEventName,
} from '../../../../../machines/supplier-approval';
import { suppliersApi, type ListedSupplier } from '../../../../contract/suppliers';
import { ConfirmChange } from '../../../ui/ConfirmChange';
import { Dropdown } from '../../../ui/Dropdown';
import { useServices } from '../../../ui/services';
import { useRefresh } from '../../../ui/use-call';
import { explained } from '../explained';
import { messages } from '../messages';
import { RejectDialog } from './RejectDialog';
import { useAttach } from './use-changes';

interface SupplierActionsProps {
  supplier: ListedSupplier;
  onOpen: () => void;
  onApprove: () => void;
}

/** The steps that the machine allows a manager now. */
export function SupplierActions({ supplier, onOpen, onApprove }: SupplierActionsProps): ReactNode {
  const { id, name, state, isActive, email } = supplier;
  const { api, notices } = useServices();
  const refresh = useRefresh();
  const [dialog, setDialog] = useState<'reject' | 'detach'>();
  const close = (): void => setDialog(undefined);
  const attach = useAttach();
  const detach = useMutation({
    mutationFn: () => explained(messages.notDetached, api(suppliersApi.detach, { params: { id } })),
    onSuccess() {
      notices.success(messages.detached);
      close();
      void refresh();
    },
  });
  const isInvited = state === 'invited';
  const detaching = isInvited ? messages.withdraw : messages.detach;
  const items: Partial<Record<SupplierEventName, ReactNode>> = {
    invite: (
      <MenuItem
        key="invite"
        icon={<Envelope />}
        text={messages.inviteAgain}
        onClick={() => attach.mutate(id)}
      />
    ),
    attach: (
      <MenuItem
        key="attach"
        icon={<Link />}
        text={messages.attach}
        onClick={() => attach.mutate(id)}
      />
    ),
    approve: <MenuItem key="approve" icon={<Tick />} text={messages.approve} onClick={onApprove} />,
    reject: (
      <MenuItem
        key="reject"
        icon={<Cross />}
        text={messages.reject}
        onClick={() => setDialog('reject')}
      />
    ),
    detach: (
      <MenuItem
        key="detach"
        icon={<Unlink />}
        intent="danger"
        text={detaching}
        onClick={() => setDialog('detach')}
      />
    ),
  };
  // An erased contact leaves nobody to write to.
  const events = email ? supplierEventsFor(state, 'manager', isActive) : [];
  const menu = (
    <Menu>
      <MenuItem icon={<History />} text={messages.details} onClick={onOpen} />
      {events.map((event) => items[event])}
    </Menu>
  );
  return (
    <>
      {events.includes('approve') && (
        <Button
          className="supplier-approve"
          size="small"
          text={messages.approve}
          aria-label={messages.approveOne(name)}
          onClick={onApprove}
        />
      )}
      <Dropdown content={menu}>
        <Button variant="minimal" icon={<More />} aria-label={messages.more(name)} />
      </Dropdown>
      {dialog === 'reject' && <RejectDialog id={id} name={name} onClose={close} />}
      {dialog === 'detach' && (
        <ConfirmChange
          action={detaching}
          question={(isInvited ? messages.withdrawQuestion : messages.detachQuestion)(name)}
          change={detach}
          onConfirm={() => detach.mutate()}
          onCancel={close}
        />
      )}
    </>
  );
}
