import { answersApi, surveysApi } from '../../../app/contract/survey-api';
import { addMember, createAccount } from '../../../app/server/features/accounts';
import { linkFor } from '../../../app/server/features/surveys/links';
import { loadRound } from '../../../app/server/features/surveys/store';
import { placeId } from './employees';

let people = 0;

/** The ids of new employees who never sign in. They get mail only at a real-looking `domain`. */
export async function addTeam(org, size, department, location, domain = 'staff.invalid') {
  const { db } = org.scope;
  const places = {
    department_id: await placeId(org, 'department', department),
    location_id: await placeId(org, 'location', location),
  };
  const ids = [];
  while (ids.length < size) {
    const name = { firstName: 'Team', lastName: `Member ${++people}`, isVerified: true };
    const id = await createAccount(db, { ...name, email: `member${people}@${domain}` });
    await addMember(org.scope, id, {});
    ids.push(id);
  }
  await db.updateTable('members').set(places).where('account_id', 'in', ids).execute();
  return ids;
}

export async function surveyOf(admin, kind) {
  return (await admin(surveysApi.standard)).data.find((survey) => survey.kind === kind);
}

export async function send(admin, kind) {
  const { id } = await surveyOf(admin, kind);
  return (await admin(surveysApi.sendNow, { params: { id } })).id;
}

export const close = (admin, id) => admin(surveysApi.closeNow, { params: { id } });

export async function tokenFor(server, org, id, accountId) {
  return (await linkFor(server.services, await loadRound(org.scope, id), accountId)).split('#')[1];
}

/** Each of these people gives this answer through their link. */
export async function answerAs(server, org, id, accountIds, answer) {
  for (const accountId of accountIds) {
    const token = await tokenFor(server, org, id, accountId);
    await server.visitor(answersApi.answerLink, { body: { ...answer, token } });
  }
}

/** Ratings that put every question at this step, from 1 for the worst to 5 for the best. */
export const scoring = (questions, step) =>
  questions.map(({ reversed }) => (reversed ? 6 - step : step));
