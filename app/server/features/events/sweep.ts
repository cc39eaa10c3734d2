import { setImmediate as breathe } from 'node:timers/promises';
import { shiftDays, todayIn } from 'tessera-esg/registry';
import { REMINDER_DAYS } from '../../../contract/events';
import { inTransaction, type Db } from '../../platform/database';
import { raiseFactVersion } from '../../platform/facts';
import type { Services } from '../../platform/services';
import { ask } from './audience';
import { asSender, tell, type Sender } from './mail';
import { DUE, IS_AWAITED, loadAsked } from './requests';
import { loadEvent, type StoredEvent } from './store';

interface Found {
  id: number;
  organisation_id: number;
  name: string;
  time_zone: string;
  due: string | null;
}

const FOUND = ['events.id', 'events.organisation_id', 'organisations.name', 'time_zone'] as const;

/** A reminder's day has come, and no mail has gone since. Missed ones therefore make one mail. */
function needsReminder({ due, told_on }: { due: string; told_on: string }, today: string): boolean {
  const days = REMINDER_DAYS.map((before) => shiftDays(due, -before));
  return today <= due && days.some((day) => day <= today && told_on < day);
}

function findIncomplete(db: Db, earliest: string): Promise<Found[]> {
  return db
    .selectFrom('events')
    .innerJoin('organisations', 'organisations.id', 'events.organisation_id')
    .select([...FOUND, 'deadline as due'])
    .where('asks_everyone', '=', 1)
    .where('deadline', '>=', earliest)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('supplier_links as link')
          .leftJoin('data_requests as request', (join) =>
            join
              .onRef('request.supplier_id', '=', 'link.supplier_id')
              .onRef('request.event_id', '=', 'events.id'),
          )
          .select('link.id')
          .whereRef('link.organisation_id', '=', 'events.organisation_id')
          .where('link.state', '=', 'approved')
          .where('request.id', 'is', null),
      ),
    )
    .execute();
}

/** Sample suppliers are made up, so they are reminded only when someone asks for it. */
function findNearlyDue(
  db: Db,
  earliest: string,
): Promise<(Found & { due: string; told_on: string })[]> {
  return db
    .selectFrom('data_requests')
    .innerJoin('events', 'events.id', 'event_id')
    .innerJoin('organisations', 'organisations.id', 'events.organisation_id')
    .innerJoin('supplier_links as link', (join) =>
      join
        .onRef('link.supplier_id', '=', 'data_requests.supplier_id')
        .onRef('link.organisation_id', '=', 'data_requests.organisation_id'),
    )
    .select([...FOUND, DUE.as('due'), 'told_on'])
    .distinct()
    .where(IS_AWAITED)
    .where(DUE, '>=', earliest)
    .where(DUE, '<=', shiftDays(earliest, Math.max(...REMINDER_DAYS) + 2))
    .where('link.state', '=', 'approved')
    .where('is_sample', '=', 0)
    .execute();
}

/** Reads the event again under the lock, so that two sweeps at once do the work once. */
async function attend(
  services: Services,
  { id, organisation_id, name, time_zone }: Found,
  work: (sender: Sender, event: StoredEvent) => Promise<unknown>,
): Promise<void> {
  const organisation = { name, timeZone: time_zone };
  const sender = asSender(services, {
    db: services.db,
    organisationId: organisation_id,
    organisation,
  });
  await inTransaction(sender, async (scope) => {
    await raiseFactVersion(scope, 'suppliers');
    await work(scope, await loadEvent(scope, id));
  });
  await breathe();
}

/**
 * Asks newly approved suppliers in the open events that ask everyone, and sends the reminders that
 * are due. With nothing to do, it is two reads.
 */
export async function sweepEvents(services: Services): Promise<void> {
  const now = services.now();
  // No clock on Earth is a whole day behind UTC.
  const earliest = shiftDays(todayIn('UTC', now), -1);

  for (const found of await findIncomplete(services.db, earliest)) {
    if ((found.due ?? '') < todayIn(found.time_zone, now)) continue;
    await attend(services, found, async (sender, event) => {
      if (event.asks_everyone) await ask(sender, event, null);
    });
  }

  const nearlyDue = await findNearlyDue(services.db, earliest);
  const owed = nearlyDue.filter((found) => needsReminder(found, todayIn(found.time_zone, now)));
  for (const found of new Map(owed.map((one) => [one.id, one])).values()) {
    await attend(services, found, async (sender, event) => {
      const requests = await loadAsked(sender, event.id);
      await tell(
        sender,
        'reminded',
        event,
        requests.filter((one) => needsReminder(one, sender.today)),
      );
    });
  }
}
