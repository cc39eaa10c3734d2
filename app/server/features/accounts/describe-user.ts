import type { User } from '../../../contract/accounts';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { loadAccount, nameOf } from './accounts';
import { organisationsOf } from './members';
import { calendarOf } from './organisations';
import { loadPerson, toProfile } from './people';

export async function describeUser(services: Services, actor: Actor): Promise<User> {
  const { db, accountId, organisation } = actor;
  const account = await loadAccount(db, accountId);
  return {
    ...toProfile(await loadPerson(actor, accountId), actor.restrictions),
    id: accountId,
    email: account.email,
    firstName: account.first_name,
    lastName: account.last_name,
    displayName: nameOf(account),
    clientName: organisation.name,
    roles: actor.roles,
    groups: actor.groups,
    organisation,
    organisations: await organisationsOf(db, accountId),
    tutorialRequired: account.tutorial_seen === 0,
    today: calendarOf(services, actor).today,
  };
}
