import { GRANULARITIES, groupingsOf, memberOf } from 'tessera-esg/registry';
import {
  blendedQueriesSchema,
  cubeMessages as messages,
  cubeQuerySchema,
  type Cube,
} from '../../../contract/cube';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { listMembers, resolveMoments, runExactQuery } from '../query';
import { cubesOf } from './meta';
import { normalise, type Normalised } from './normalise';

type DataRow = Record<string, string | null | undefined>;

interface Result {
  query: Normalised;
  data: DataRow[];
  annotation: Record<'measures' | 'dimensions' | 'segments' | 'timeDimensions', object>;
  total?: number;
}

interface Call {
  services: Services;
  actor: Actor;
  signal: AbortSignal;
}

function parsed(query: unknown): unknown {
  try {
    return typeof query === 'string' ? JSON.parse(query) : query;
  } catch {
    throw new Refusal(messages.notJson);
  }
}

export async function load(
  call: Call,
  request: { query: unknown; queryType?: string },
): Promise<object> {
  const { services, actor } = call;
  const given = parsed(request.query);
  const isBlend = Array.isArray(given);
  const asked = isBlend
    ? blendedQueriesSchema.validateSync(given)
    : [cubeQuerySchema.validateSync(given)];
  const compared = asked.map(({ timeDimensions = [] }) =>
    timeDimensions.findIndex((one) => one.compareDateRange),
  );
  const [comparedAt = -1] = compared;
  const queries = asked.flatMap((query) =>
    normalise(query, (choice, timeZone) => resolveMoments(services, actor, choice, timeZone)),
  );
  const [granularity, ...others] = new Set(
    queries.map(({ timeDimensions }) => timeDimensions[0]?.granularity),
  );
  if (isBlend && (!granularity || others.length > 0 || compared.some((at) => at >= 0)))
    throw new Refusal(messages.blending);
  if ((isBlend || comparedAt >= 0) && !request.queryType) throw new Refusal(messages.needsMulti);

  const cubes = cubesOf(await listMembers(services, actor));
  const results = await Promise.all(queries.map((query) => resultOf(call, query, cubes)));
  const [first] = queries;
  const answer = (queryType: string, pivot: object): object => ({
    queryType,
    pivotQuery: { ...pivot, queryType },
    results,
  });

  if (isBlend) {
    for (const { query, data } of results) {
      const own = `${query.timeDimensions[0]?.dimension}.${granularity}`;
      for (const row of data) row[`time.${granularity}`] = row[own];
    }
    return answer('blendingQuery', {
      measures: [...new Set(queries.flatMap(({ measures }) => measures))],
      dimensions: [...new Set(queries.flatMap(({ dimensions }) => dimensions))],
      timeDimensions: [{ dimension: 'time', granularity }],
    });
  }
  if (comparedAt >= 0) {
    for (const { query, data } of results) {
      const range = query.timeDimensions[comparedAt]?.dateRange?.join(' - ') ?? null;
      for (const row of data) row.compareDateRange = range;
    }
    return answer('compareDateRangeQuery', {
      ...first,
      dimensions: ['compareDateRange', ...(first?.dimensions ?? [])],
    });
  }
  return request.queryType ? answer('regularQuery', { ...first }) : { ...results[0] };
}

async function resultOf(
  { services, actor, signal }: Call,
  query: Normalised,
  cubes: Cube[],
): Promise<Result> {
  const { measures, rows, total } = await runExactQuery(services, actor, query, signal);
  const columns = groupingsOf(query).map(memberOf);
  const bucketed = query.timeDimensions.filter(({ granularity }) => granularity);
  // Each date also shows its finest bucket under its own name, unless that is a column too.
  const repeated = new Map(
    GRANULARITIES.toReversed().flatMap((granularity) =>
      bucketed
        .filter((one) => one.granularity === granularity && !columns.includes(one.dimension))
        .map(
          ({ dimension }) => [dimension, columns.indexOf(`${dimension}.${granularity}`)] as const,
        ),
    ),
  );
  const data = rows.map(({ labels, figures }): DataRow =>
    Object.fromEntries([
      ...columns.map((member, at) => [member, labels[at]]),
      ...[...repeated].map(([member, at]) => [member, labels[at]]),
      ...query.measures.map((member, at) => [member, figures[at]]),
    ]),
  );

  const describe = (member: string): object => {
    const listed = cubes.flatMap((cube) => [
      ...cube.measures,
      ...cube.dimensions,
      ...cube.segments,
    ]);
    const found = listed.find(({ name }) => name === member);
    if (!found) throw new Refusal(messages.noMember(member));
    const { name, ...annotation } = found;
    return annotation;
  };
  const annotate = (members: string[]): object =>
    Object.fromEntries(members.map((member) => [member, describe(member)]));
  const annotation = {
    measures: Object.fromEntries(
      query.measures.map((member, at) => {
        const { unit, totalReason } = measures[at] ?? {};
        return [member, { ...describe(member), meta: { unit, totalReason } }];
      }),
    ),
    dimensions: annotate(query.dimensions),
    segments: annotate(query.segments),
    timeDimensions: {
      ...annotate([...repeated.keys()]),
      ...Object.fromEntries(
        bucketed.map(({ dimension, granularity }) => [
          `${dimension}.${granularity}`,
          describe(dimension),
        ]),
      ),
    },
  };
  return { query, data, annotation, ...(query.total && { total }) };
}
