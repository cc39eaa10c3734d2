import { raiseFactVersion } from '../../../app/server/platform/facts';

const moment = (when) => (when.includes('T') ? when : `${when}T12:00:00.000Z`);

/** Gives a supplier this history, as `{ date: state }`, and leaves it in the last state. */
export async function withHistory(scope, supplierId, history) {
  const { db, organisationId } = scope;
  const own = { organisation_id: organisationId, supplier_id: supplierId };
  const steps = Object.entries(history).map(([when, state]) => ({
    ...own,
    event: 'invite',
    reason: '',
    state,
    at: moment(when),
  }));
  await db
    .deleteFrom('supplier_steps')
    .where((where) => where.and(own))
    .execute();
  await db.insertInto('supplier_steps').values(steps).execute();
  await db
    .updateTable('supplier_links')
    .set({ state: steps.at(-1).state })
    .where((where) => where.and(own))
    .execute();
  await raiseFactVersion(scope, 'suppliers');
}

/** An event that asked each of `requests`, given as `[supplier, state, date of its answer]`. */
export async function addRequests(scope, { name, period, asked }, requests) {
  const { db, organisationId: organisation_id } = scope;
  const at = moment(asked);
  const { id } = await db
    .insertInto('events')
    .values({
      organisation_id,
      name,
      first_day: period[0],
      last_day: period[1],
      deadline: '2099-01-01',
      created_at: at,
      modified_at: at,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const rows = requests.map(([{ supplierId }, state, answered]) => ({
    organisation_id,
    event_id: id,
    supplier_id: supplierId,
    state,
    asked_at: at,
    submitted_at: answered ? moment(answered) : null,
  }));
  await db.insertInto('data_requests').values(rows).execute();
  await raiseFactVersion(scope, 'suppliers');
}
