import {
  groupingsOf,
  memberOf,
  withGroupings,
  type Available,
  type Query,
} from 'tessera-esg/registry';

const EMISSIONS = 'emissions.co2e';
/** For each measure of emissions, the activity that its factors multiply. */
const ACTIVITY = new Map([
  [EMISSIONS, 'emissions.activity'],
  ['emissions.co2eMarket', 'emissions.activityMarket'],
]);
const CATEGORIES = ['esg.category', 'esg.sector', 'esg.subCategory', 'esg.segment'];
const MOST_CATEGORIES = 8;

/** A member without its cube. */
export const nameOf = (member: string): string => member.slice(member.indexOf('.') + 1);

/** The middle column is the grouping that tells most apart without folding into Other. */
export function starter({ measures }: Available): Query | undefined {
  const emissions = measures.find(({ measure }) => measure === EMISSIONS);
  if (!emissions) return undefined;
  const worth = (member: string): number => {
    const values = emissions.groupings.find((one) => one.member === member)?.values ?? 0;
    return values > MOST_CATEGORIES ? 2.5 : values;
  };
  const category = CATEGORIES.reduce((best, member) =>
    worth(member) > worth(best) ? member : best,
  );
  return { measures: [EMISSIONS], dimensions: ['esg.kpi', category, 'esg.scope'] };
}

/** Emissions and activity for each source, indicator, factor and kind of unit. */
export function factorQueries(query: Query): Record<string, Query> {
  const [measure] = query.measures ?? [];
  const [source] = groupingsOf(query);
  const scoped = typeof measure === 'string' ? { member: measure } : measure;
  if (!source || !scoped || !('member' in scoped)) return {};
  const activity = ACTIVITY.get(scoped.member);
  if (!activity) return {};
  const details = ['esg.kpi', 'esg.factor', 'esg.unit', 'esg.factorName', 'esg.factorSet'];
  const same = details.find((member) => nameOf(member) === nameOf(memberOf(source)));
  const dimensions = [same ?? source, ...details.filter((member) => member !== same)];
  const { order, limit, offset, ...rest } = withGroupings(query, dimensions);
  return { factors: { ...rest, measures: [scoped, { ...scoped, member: activity }] } };
}
