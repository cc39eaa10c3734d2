import { Cross, Disable, Envelope, MobilePhone, Tick, Trash, Undo } from '@blueprintjs/icons';
import type { JSX } from 'react';
import type { Client } from '../../../../contract/client';
import { usersApi, type ListedUser } from '../../../../contract/users';
import { messages } from '../messages';

export interface UserAction {
  label: string;
  icon: JSX.Element;
  done: string;
  /** Asked first. */
  question?: (name: string) => string;
  /** Afterwards there is no such user. */
  removes?: boolean;
  run(api: Client, request: { params: { id: number } }): Promise<unknown>;
}

export const ERASE: UserAction = {
  label: messages.erase,
  icon: <Trash />,
  done: messages.erased,
  question: messages.eraseQuestion,
  removes: true,
  run: (api, request) => api(usersApi.erase, request),
};

export const REMOVE_FACTOR: UserAction = {
  label: messages.removeFactor,
  icon: <MobilePhone />,
  done: messages.factorRemoved,
  question: messages.factorQuestion,
  run: (api, request) => api(usersApi.removeSecondFactor, request),
};

/** What moves someone on from each state. */
export const NEXT_STEPS: Record<ListedUser['membership'], UserAction[]> = {
  active: [
    {
      label: messages.deactivate,
      icon: <Disable />,
      done: messages.deactivated,
      question: messages.deactivateQuestion,
      run: (api, request) => api(usersApi.update, { ...request, body: { status: 'inactive' } }),
    },
  ],
  inactive: [
    {
      label: messages.reactivate,
      icon: <Undo />,
      done: messages.reactivated,
      run: (api, request) => api(usersApi.update, { ...request, body: { status: 'active' } }),
    },
  ],
  invited: [
    {
      label: messages.resend,
      icon: <Envelope />,
      done: messages.invited,
      run: (api, request) => api(usersApi.resendInvitation, request),
    },
    {
      label: messages.withdraw,
      icon: <Cross />,
      done: messages.withdrawn,
      question: messages.withdrawQuestion,
      removes: true,
      run: (api, request) => api(usersApi.withdrawInvitation, request),
    },
  ],
  requested: [
    {
      label: messages.approve,
      icon: <Tick />,
      done: messages.approved,
      run: (api, request) => api(usersApi.approve, request),
    },
    {
      label: messages.decline,
      icon: <Cross />,
      done: messages.declined,
      question: messages.declineQuestion,
      removes: true,
      run: (api, request) => api(usersApi.decline, request),
    },
  ],
};
