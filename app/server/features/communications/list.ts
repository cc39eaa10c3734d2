import { sql } from 'kysely';
import type {
  Communication,
  CommunicationKind,
  CommunicationQuery,
} from '../../../contract/communications';
import type { Scope } from '../../platform/database';
import { pageOf } from '../../platform/database/paging';
import { authorsOf } from '../employees';

export async function listCommunications(
  scope: Scope,
  { status, ...query }: CommunicationQuery,
  only: { kind: CommunicationKind } | { account_id: number },
): Promise<{ data: Communication[]; total: number }> {
  const selection = scope.db
    .selectFrom('communications')
    .selectAll()
    .where((where) =>
      where.and({ organisation_id: scope.organisationId, ...only, ...(status && { status }) }),
    );
  const { rows, total } = await pageOf(selection, query, {
    search: ['subject', 'text', 'response'],
    sorts: { date: 'id', status: 'status', feedback: 'rating' },
    fallback: ['id', 'desc'],
  });
  const authorOf = await authorsOf(scope, rows);
  const data = rows.map((row) => {
    const { id, kind, subject, text, response } = row;
    const { name } = authorOf(row);
    return {
      ...{ id, kind, subject, response, status: row.status },
      ...{ question: text, request: text, raisedBy: name, requestedBy: name },
      date: row.created_at,
      feedback: row.rating,
      respondedAt: row.responded_at,
    };
  });
  return { data, total };
}

interface Summary {
  open: Record<CommunicationKind, number>;
  ratings: number;
  averageRating: number | null;
}

export async function summarise({ db, organisationId }: Scope): Promise<Summary> {
  const rows = await db
    .selectFrom('communications')
    .select(({ fn }) => [
      'kind',
      sql<number>`sum(case when status = 'open' then 1 else 0 end)`.as('open'),
      fn.count('rating').as('ratings'),
      fn.sum('rating').as('stars'),
    ])
    .where('organisation_id', '=', organisationId)
    .groupBy('kind')
    .execute();
  const of = (kind: CommunicationKind, figure: 'open' | 'ratings' | 'stars'): number =>
    Number(rows.find((row) => row.kind === kind)?.[figure] ?? 0);
  const ratings = of('feedback', 'ratings');
  return {
    open: {
      request: of('request', 'open'),
      question: of('question', 'open'),
      feedback: of('feedback', 'open'),
    },
    ratings,
    averageRating: ratings ? of('feedback', 'stars') / ratings : null,
  };
}
