import {
  GRANULARITIES,
  querySchema,
  type DateRange,
  type Query,
  type RangeChoice,
} from 'tessera-esg/registry';
import { cubeMessages as messages, type CubeQuery } from '../../../contract/cube';
import { Refusal } from '../../platform/errors';
import { DEFAULT_LIMIT } from '../query';

/** A query in our format, with every list present and its dates resolved, as Cube echoes it. */
export interface Normalised extends Query {
  measures: string[];
  dimensions: string[];
  segments: string[];
  timeDimensions: {
    dimension: string;
    granularity?: (typeof GRANULARITIES)[number];
    dateRange?: DateRange;
  }[];
  total?: boolean;
}

export type Resolve = (choice: RangeChoice, timeZone?: string) => DateRange | undefined;

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** One query, or one for each range of its `compareDateRange`. */
export function normalise(given: CubeQuery, resolve: Resolve): Normalised[] {
  const { measures = [], segments = [], timeDimensions = [], offset, total, timezone } = given;
  const compared = timeDimensions.filter(({ compareDateRange }) => compareDateRange);
  if (compared.length > 1 || compared[0]?.dateRange) throw new Refusal(messages.rangeAndComparison);

  const dimensions: string[] = [];
  const bucketed: Normalised['timeDimensions'] = [];
  for (const member of given.dimensions ?? []) {
    const granularity = GRANULARITIES.find((one) => member.endsWith(`.date.${one}`));
    if (granularity)
      bucketed.push({ dimension: member.slice(0, -granularity.length - 1), granularity });
    else dimensions.push(member);
  }
  const common = querySchema.validateSync({
    measures,
    dimensions,
    segments,
    filters: (given.filters ?? []).map(withTextValues),
    order: isRecord(given.order) ? Object.entries(given.order) : given.order,
    limit: given.limit ?? DEFAULT_LIMIT,
    offset,
    timezone,
  });
  const resolved = (choice?: string | string[]): DateRange | undefined => {
    if (choice === undefined) return undefined;
    const [from = '', to = from] = [choice].flat();
    return resolve([from, to], timezone);
  };
  return (compared[0]?.compareDateRange ?? [undefined]).map((comparedRange) => {
    const times = timeDimensions.map(({ dimension, granularity, dateRange, compareDateRange }) => ({
      dimension,
      granularity: granularity ?? undefined,
      dateRange: resolved(compareDateRange ? comparedRange : dateRange),
    }));
    const query = {
      ...common,
      measures,
      dimensions,
      segments,
      timeDimensions: [...times, ...bucketed],
    };
    querySchema.validateSync({ timeDimensions: query.timeDimensions });
    return { ...query, total };
  });
}

/** Numbers and booleans become text, and `dimension`, the older name of `member`, is taken too. */
function withTextValues(filter: unknown): unknown {
  if (!isRecord(filter)) return filter;
  const asText = (value: unknown): unknown =>
    typeof value === 'number' || typeof value === 'boolean' ? String(value) : value;
  return Object.fromEntries(
    Object.entries(filter).map(([key, value]) => [
      key === 'dimension' ? 'member' : key,
      Array.isArray(value) ? value.map(key === 'values' ? asText : withTextValues) : value,
    ]),
  );
}
