import type { Limit, User } from '../../../contract/accounts';
import { PLACE_KINDS } from '../../../contract/catalogue';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { loadAccount, nameOf } from './accounts';
import { organisationsOf } from './members';
import { calendarOf } from './organisations';
import { loadPerson, toProfile } from './people';

async function limitsOf({ db, organisationId, restrictions }: Actor): Promise<Limit[]> {
  const limits: Limit[] = [];
  for (const kind of PLACE_KINDS) {
    const ids = restrictions[kind];
    if (!ids?.length) continue;
    const places = await db
      .selectFrom('places')
      .select('name')
      .where('organisation_id', '=', organisationId)
      .where('id', 'in', ids)
      .orderBy('name')
      .execute();
    limits.push({ kind, names: places.map(({ name }) => name) });
  }
  return limits;
}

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
    limitedTo: await limitsOf(actor),
    tutorialRequired: account.tutorial_seen === 0,
    today: calendarOf(services, actor).today,
  };
}
