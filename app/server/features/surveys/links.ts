import { MAILED_SURVEY_PAGE, surveyMessages } from '../../../contract/surveys';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { readSigned, sign } from '../../platform/signing';
import { loadActor } from '../accounts';
import type { Round } from './store';

const PURPOSE = 'survey';

interface Claims {
  organisation: number;
  round: number;
  account: number;
}

export async function linkFor(services: Services, round: Round, account: number): Promise<string> {
  const claims: Claims = { organisation: round.organisation_id, round: round.id, account };
  const life = Math.ceil((Date.parse(round.closes_at) - services.now().getTime()) / 1000);
  return `${services.origin()}${MAILED_SURVEY_PAGE}#${await sign(services, PURPOSE, claims, life)}`;
}

/** Whose link it is, if they still work here. */
export async function openLink(
  services: Services,
  token: string,
): Promise<{ actor: Actor; id: number }> {
  const claims = await readSigned<Claims>(services, PURPOSE, token);
  const actor =
    claims &&
    (await loadActor({ db: services.db, organisationId: claims.organisation }, claims.account));
  if (!claims || !actor) throw new Refusal(surveyMessages.badLink, 404);
  return { actor, id: claims.round };
}
