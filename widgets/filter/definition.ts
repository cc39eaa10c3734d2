import { defineWidget, dimension, frame, labels } from 'tessera-esg/registry';
import { boolean, object, string, type InferType } from 'yup';

const { splitByUnit, likeForLike, ...onCard } = frame;

const options = object({
  ...onCard,
  look: string()
    .oneOf(['list', 'chips'] as const)
    .default('list')
    .label('Look')
    .meta({ control: 'segments', featured: true, choices: { list: 'List', chips: 'Chips' } }),
  multiple: boolean().default(true).label('Allow several at once').meta({ featured: true }),
  parentTag: frame.parentTag.meta({
    featured: true,
    help: 'Left empty, it filters the whole dashboard. With a tag, only the widgets that listen to it.',
  }),
  fontSize: labels.fontSize,
});

export type FilterOptions = InferType<typeof options>;

const PLACES = /\.(location|company|department)$/;

export default defineWidget({
  type: 'filter',
  version: 1,
  title: 'Filter',
  description: 'Lets readers narrow the dashboard, or part of it',
  group: 'Layout',
  size: { w: 6, h: 11, minW: 4, minH: 4 },
  slots: { by: dimension({ label: 'Choose among', prefers: 'category' }) },
  options,
  picks: true,
  starter: ({ groupings }) => {
    const places = groupings.filter(({ member }) => PLACES.test(member));
    const best = [...places, ...groupings].find(({ values }) => values > 1) ?? groupings[0];
    return best && { dimensions: [best.member] };
  },
  queries: ({ order, limit, offset, ...query }) => ({
    main: { ...query, measures: ['esg.count'] },
  }),
  order: 'own',
  suits: () => 0,
  view: () => import('./View'),
});
