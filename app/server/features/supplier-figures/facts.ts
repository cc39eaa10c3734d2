import { setImmediate } from 'node:timers/promises';
import type { SupplierState } from '../../../../machines/supplier-approval';
import type { Scope } from '../../platform/database';
import { localDays, type Fact } from '../../platform/facts';
import type { DataRequest, StoredEvent } from '../events';
import { selectSuppliers, type Supplier } from '../suppliers';

interface Step {
  state: SupplierState;
  at: string;
}
type Request = Pick<DataRequest, 'state' | 'asked_at' | 'submitted_at'> &
  Pick<StoredEvent, 'name' | 'first_day' | 'last_day'>;
type DayOf = (moment: string) => string;

const BETWEEN_PAUSES = 500;

/** What a supplier in each state counts as. In any other it counts as nothing. */
const STANDINGS: Partial<Record<SupplierState, Fact['values']>> = {
  invited: { invited: 1, registrationTotal: 0, pending: 0, approved: 0 },
  pending_approval: { invited: 1, registrationTotal: 1, pending: 1, approved: 0 },
  approved: { invited: 1, registrationTotal: 1, pending: 0, approved: 1 },
};

function about({ supplier_id, name, sector, region }: Supplier): Omit<Fact, 'date' | 'values'> {
  return { supplierId: supplier_id, who: String(supplier_id), labels: { name, sector, region } };
}

function standingFacts(supplier: Supplier, steps: Step[], dayOf: DayOf): Fact[] {
  return steps.flatMap(({ state, at }, position) => {
    const [values, next] = [STANDINGS[state], steps[position + 1]];
    const [date, lastDate] = [dayOf(at), next && dayOf(next.at)];
    if (!values || (lastDate && lastDate <= date)) return [];
    return { ...about(supplier), date, lastDate, ongoing: !next, values };
  });
}

function requestFacts(supplier: Supplier, request: Request, dayOf: DayOf): Fact[] {
  const answered = Number(request.state === 'submitted' || request.state === 'accepted');
  // Only an approved supplier can still answer.
  if (!answered && supplier.state !== 'approved') return [];
  const { labels, ...whose } = about(supplier);
  const common = { ...whose, labels: { ...labels, event: request.name } };
  const sentAt = (answered && request.submitted_at) || request.asked_at;
  return [
    { ...common, date: dayOf(request.asked_at), values: { requests: 1, answered } },
    { ...common, date: dayOf(sentAt), values: { submissions: answered } },
    {
      ...common,
      date: request.first_day,
      lastDate: request.last_day,
      values: { unreported: 1 - answered },
    },
  ];
}

function bySupplier<Row extends { supplier_id: number }>(rows: Row[]): Map<number, Row[]> {
  const grouped = new Map<number, Row[]>();
  for (const row of rows) {
    const own = grouped.get(row.supplier_id);
    if (own) own.push(row);
    else grouped.set(row.supplier_id, [row]);
  }
  return grouped;
}

export async function loadFacts(scope: Scope, timeZone: string): Promise<Fact[]> {
  const { db, organisationId } = scope;
  const suppliers = await selectSuppliers(scope).execute();
  const steps = bySupplier(
    await db
      .selectFrom('supplier_steps')
      .select(['supplier_id', 'state', 'at'])
      .where('organisation_id', '=', organisationId)
      .orderBy('id')
      .execute(),
  );
  const requests = bySupplier(
    await db
      .selectFrom('data_requests')
      .innerJoin('events', 'events.id', 'event_id')
      .select(['supplier_id', 'data_requests.state', 'asked_at', 'submitted_at'])
      .select(['name', 'first_day', 'last_day'])
      .where('data_requests.organisation_id', '=', organisationId)
      .execute(),
  );
  const dayOf = localDays(timeZone);
  const facts: Fact[] = [];
  for (const [position, supplier] of suppliers.entries()) {
    if (position % BETWEEN_PAUSES === 0) await setImmediate();
    const { supplier_id, state, created_at } = supplier;
    facts.push(
      ...standingFacts(supplier, steps.get(supplier_id) ?? [{ state, at: created_at }], dayOf),
      ...(requests.get(supplier_id) ?? []).flatMap((one) => requestFacts(supplier, one, dayOf)),
    );
  }
  return facts;
}
