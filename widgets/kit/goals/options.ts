import {
  counterpartOf,
  frame,
  labels,
  units,
  type Available,
  type Filter,
  type Measure,
  type Query,
} from 'tessera-esg/registry';
import { number, object, string, type InferType } from 'yup';
import { target } from '../options';
import { goalMessages as messages } from './messages';

// What the definitions of the widgets that show progress to a target share.

export const goalOptions = object({
  ...frame,
  ...units,
  target,
  goodDirection: string()
    .oneOf(['auto', 'up', 'down'] as const)
    .default('auto')
    .label('The target is')
    .meta({
      control: 'segments',
      choices: { auto: 'Auto', up: 'A goal', down: 'A limit' },
      help: 'Auto follows the good direction of each indicator.',
    }),
  tooltipsEnabled: labels.tooltipsEnabled,
  fontSize: labels.fontSize,
});
export type GoalOptions = InferType<typeof goalOptions>;

export const leftMargin = number()
  .integer()
  .min(100)
  .max(300)
  .default(200)
  .label('Room for names')
  .meta({ group: 'Labels', control: 'slider', help: 'The most that they take, in pixels.' });

/**
 * After each measure come its target and the value of just the records that have one, so that like
 * is set against like. The same pair follows for the comparison figure, if that is wanted.
 */
export function withTargets(query: Query, kinds: ('target' | 'refData')[]): Query {
  const widened = (query.measures ?? []).map((measure): Measure[] => [
    measure,
    ...kinds.flatMap((kind) => {
      const counterpart = counterpartOf(measure, kind);
      const scoped = typeof measure === 'string' ? { member: measure } : measure;
      if (!counterpart || !('member' in scoped)) return [];
      const within = (member: string): Filter[] => [
        ...(counterpart.filters ?? []),
        { member, operator: 'measureFilter' },
      ];
      return [
        { ...counterpart, filters: within(scoped.member) },
        { ...scoped, filters: within(counterpart.member), title: messages.covered[kind] },
      ];
    }),
  ]);
  const moved = (at: number): number => widened.slice(0, at).flat().length;
  return {
    ...query,
    measures: widened.flat(),
    order: query.order?.map(([key, way]) => [typeof key === 'number' ? moved(key) : key, way]),
    compare: 'previousYear',
  };
}

/** The measures with most to say about progress: those with targets, and then percentages. */
export function goalMeasures({ measures }: Available): Available['measures'] {
  return [
    ...measures.filter(({ targeted }) => targeted),
    ...measures.filter(({ targeted, unit }) => !targeted && unit === '%'),
  ];
}

/** A row for each measure that has a goal, or else the leading measure by place. */
export function firstGoals(available: Available, most: number): Query | undefined {
  const found = goalMeasures(available).slice(0, most);
  if (found.length > 1) return { measures: found.map(({ measure }) => measure) };
  const [only = available.measures[0]] = found;
  if (!only) return undefined;
  const place = only.groupings.find(
    ({ member, values }) => values > 1 && /\.(location|department|company)$/.test(member),
  );
  return { measures: [only.measure], dimensions: place ? [place.member] : [] };
}
