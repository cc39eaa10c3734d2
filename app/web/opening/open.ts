import type { QueryClient } from '@tanstack/react-query';
import { can } from '../../contract/permissions';
import { SESSION_KEY } from '../features/accounts';
import { openViewAhead } from '../features/views';
import type { Services } from '../ui/services';
import type { Opening } from './early';

/** Takes over what the early script read, so that the first render has no call to wait for. */
export function open(services: Services, cache: QueryClient, { user, view }: Opening): void {
  if (!user) return;
  services.session.send({ type: 'SIGNED_IN', user });
  cache.setQueryData(SESSION_KEY, user);
  if (view && can(user.roles, 'admin-portal-access')) openViewAhead(services, cache, user, view);
}
