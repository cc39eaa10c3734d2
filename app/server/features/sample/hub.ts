import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { addSampleContent } from '../content';
import { addSampleEmployees, sampleEmployees } from '../employees';
import { addSampleGroups } from '../interest-groups';
import { addSampleSurveys } from '../surveys';
import { addSampleUsage } from '../usage';

/** The staff, and what they read, post, answer and ask. Each part adds only what is missing. */
export async function addSampleHub(services: Services, actor: Actor, today: string): Promise<void> {
  await addSampleEmployees(actor);
  const staff = await sampleEmployees(actor);
  await addSampleSurveys(actor, staff, { today, now: services.now() });
  await addSampleUsage(actor, staff, today);
  await addSampleGroups(services, actor, staff, today);
  await addSampleContent(services, actor, staff, today);
}
