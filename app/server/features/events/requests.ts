import { sql, type SelectQueryBuilder } from 'kysely';
import type { SupplierState } from '../../../../machines/supplier-approval';
import type { RequestStatus } from '../../../contract/events';
import type { Scope, Tables } from '../../platform/database';
import type { DataRequest } from './store';

/** A request, with its supplier and how it stands today. */
export interface Asked extends DataRequest {
  name: string;
  email: string;
  standing: SupplierState;
  due: string;
  status: RequestStatus;
}

/** `deadlineOf()`, for a query that joins requests to their events. */
export const DUE = sql<string>`case when extended_to > deadline then extended_to else deadline end`;
export const IS_AWAITED = sql<boolean>`data_requests.state in ('open', 'returned')`;

export function selectAsked({
  db,
  organisationId,
  today,
}: Scope & { today: string }): SelectQueryBuilder<Tables & { asked: Asked }, 'asked', Asked> {
  const status = sql<RequestStatus>`case when ${IS_AWAITED} and ${DUE} < ${today} then 'expired' else data_requests.state end`;
  const asked = db
    .selectFrom('data_requests')
    .innerJoin('events', 'events.id', 'event_id')
    .innerJoin('supplier_links as link', (join) =>
      join
        .onRef('link.supplier_id', '=', 'data_requests.supplier_id')
        .onRef('link.organisation_id', '=', 'data_requests.organisation_id'),
    )
    .selectAll('data_requests')
    .select([
      'link.name',
      'link.email',
      'link.state as standing',
      DUE.as('due'),
      status.as('status'),
    ])
    .where('events.organisation_id', '=', organisationId);
  return db.selectFrom(asked.as('asked')).selectAll();
}

export function loadAsked(scope: Scope & { today: string }, eventId: number): Promise<Asked[]> {
  return selectAsked(scope).where('event_id', '=', eventId).orderBy('id').execute();
}

export const hasAnswered = ({ state }: DataRequest): boolean => state !== 'open';
