import { sampleEvents } from '../../../../fixtures/sample/events';
import { SAMPLE_INITIATIVES } from '../../../../fixtures/sample/initiatives';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { calendarOf } from '../accounts';
import { createEvent } from '../events';
import { createInitiative } from '../marketplace';

/** The calendar's events and the marketplace's catalogue. */
export async function addSamplePlans(services: Services, actor: Actor): Promise<void> {
  for (const event of sampleEvents(calendarOf(services, actor)))
    await createEvent(services, actor, event);
  for (const initiative of SAMPLE_INITIATIVES) {
    await createInitiative(actor, { ...initiative, imageId: null }, { isSample: true });
  }
}
