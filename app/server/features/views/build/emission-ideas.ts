import { OVER_TIME, type Filter } from 'tessera-esg/registry';
import type { Fields, MeasureField } from '../../../../contract/query';
import { categoryCount } from '../../../../contract/suggestions';
import { breakdown, type Idea } from './ideas';
import { EMISSIONS } from './subjects';

const [SCOPE, SOURCE, SITE] = ['esg.scope', 'esg.source', 'esg.location'];

export interface EmissionIdeas {
  headlines: Idea[];
  charts: Idea[];
  /** The file's fields without its emissions. */
  activity: Fields;
}

function ofScope(field: MeasureField, scope: string): MeasureField {
  const title = scope === '2' ? 'Scope 2, location-based' : `Scope ${scope}`;
  const filters: Filter[] = [{ member: SCOPE, operator: 'equals', values: [scope] }];
  return { ...field, title, measure: { member: EMISSIONS, filters, title } };
}

/** For a file whose activity the rules turn into emissions of these scopes. Undefined for any other. */
export function emissionIdeas(fields: Fields, scopes: string[]): EmissionIdeas | undefined {
  const field = fields.measures.find(({ measure }) => measure === EMISSIONS);
  if (!field || scopes.length === 0) return undefined;
  const varies = (member: string): boolean => categoryCount(field, member) > 1;
  const by = (member: string, title: string): Idea[] => {
    const idea = breakdown(field, member);
    return varies(member) ? [{ ...idea, title: idea.note ? `${title}, ${idea.note}` : title }] : [];
  };
  const overTime = { field, groupings: varies(SCOPE) ? [OVER_TIME, SCOPE] : [OVER_TIME] };
  const measures = fields.measures.filter(
    ({ measure }) => typeof measure !== 'string' || !measure.startsWith(EMISSIONS),
  );
  const isOfActivity = (member: string): boolean =>
    measures.some(({ groupings }) => groupings.some((one) => one.member === member));
  return {
    headlines: [
      { field, groupings: [], title: 'Total emissions' },
      ...scopes.map((scope) => ({ field: ofScope(field, scope), groupings: [] })),
    ],
    charts: [
      ...(varies(OVER_TIME) ? [overTime] : []),
      ...by(SOURCE, 'Emissions by source'),
      ...by(SITE, 'Emissions by site'),
    ],
    activity: {
      ...fields,
      measures,
      groupings: fields.groupings.filter(({ member }) => isOfActivity(member)),
    },
  };
}
