import { PLACE_KINDS } from '../../../contract/catalogue';
import { userMessages as messages } from '../../../contract/users';
import type { Actor } from '../../platform/actor';
import { audit } from '../../platform/audit';
import { Refusal } from '../../platform/errors';
import { queueMail } from '../../platform/mail';
import type { PersonalData } from '../../platform/personal-data';
import type { Services } from '../../platform/services';
import { sendInvitation } from '../accounts';
import { administer } from './authority';
import { administerErasing } from './personal-data/erase';
import { findManaged, findMember, type Member } from './read';
import { raiseRevision, setRestriction, updateMember } from './store';

// People who are not in yet: those who are invited, and those who have asked.

async function findInvited(actor: Actor, id: number): Promise<Member> {
  const member = await findManaged(actor, id);
  if (member.status !== 'invited') throw new Refusal(messages.notInvited, 409);
  return member;
}

function checkRequested({ status }: Member): void {
  if (status !== 'requested') throw new Refusal(messages.notRequested, 409);
}

export function resendInvitation(services: Services, caller: Actor, id: number): Promise<void> {
  return administer(caller, async (actor) => {
    const { first_name, last_name } = await findInvited(actor, id);
    const invitee = { accountId: id, firstName: first_name, lastName: last_name };
    await sendInvitation(actor, services.origin(), invitee);
    await audit(actor, { action: 'invite', subject: 'user', subjectId: id });
  });
}

export function withdrawInvitation(
  services: Services,
  kinds: PersonalData[],
  caller: Actor,
  id: number,
): Promise<void> {
  return administerErasing(services, kinds, caller, async (actor, erase) => {
    await erase(await findInvited(actor, id));
    await audit(actor, { action: 'withdrawInvitation', subject: 'user', subjectId: id });
  });
}

export function approveRequest(services: Services, caller: Actor, id: number): Promise<void> {
  return administer(caller, async (actor) => {
    const member = await findMember(actor, id);
    checkRequested(member);
    await admitWithin(actor, member);
    await updateMember(actor, id, { status: 'active' });
    await raiseRevision(actor, id);
    const mail = messages.approved(actor.organisation.name, `${services.origin()}/auth/login`);
    await queueMail(actor, { to: member.email, ...mail });
    await audit(actor, { action: 'approve', subject: 'user', subjectId: id });
  });
}

/** A request has no restrictions, so a restricted admin who approves it passes on their own. */
async function admitWithin(actor: Actor, member: Member): Promise<void> {
  const id = member.account_id;
  for (const kind of PLACE_KINDS) {
    const own = actor.restrictions[kind];
    if (own && !member.held.restrictions[kind]) await setRestriction(actor, id, kind, own);
  }
  await findManaged(actor, id);
}

export function declineRequest(
  services: Services,
  kinds: PersonalData[],
  caller: Actor,
  id: number,
): Promise<void> {
  return administerErasing(services, kinds, caller, async (actor, erase) => {
    const member = await findMember(actor, id);
    checkRequested(member);
    await erase(member);
    await queueMail(actor, { to: member.email, ...messages.declined(actor.organisation.name) });
    await audit(actor, { action: 'decline', subject: 'user', subjectId: id });
  });
}
