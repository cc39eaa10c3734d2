import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { addSampleContent } from '../content';
import { addSampleCommunications } from '../communications';
import { addSampleEmployees, sampleEmployees } from '../employees';
import { addSampleGroups } from '../interest-groups';
import { addSampleOnboarding } from '../onboarding';
import { addSampleSurveys } from '../surveys';
import { addSampleUsage } from '../usage';

/** The staff, and what they read, post, answer and ask. Each part adds only what is missing. */
export async function addSampleHub(services: Services, actor: Actor, today: string): Promise<void> {
  await addSampleEmployees(actor);
  const staff = await sampleEmployees(actor);
  await addSampleSurveys(actor, staff, { today, now: services.now() });
  await addSampleCommunications(actor, staff, today);
  await addSampleOnboarding(services, actor);
  await addSampleUsage(actor, staff, today);
  await addSampleGroups(services, actor, staff, today);
  await addSampleContent(services, actor, staff, today);
}
