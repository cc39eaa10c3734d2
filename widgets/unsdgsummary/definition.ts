import { COMPARISONS, defineWidget, frame, labels, measureSchema } from 'tessera-esg/registry';
import { array, boolean, object, string, type InferType } from 'yup';
import { GOALS, measuresIn, USUAL_MAPPING } from './goals';

/** As many as one query takes. */
const MOST_INDICATORS = 24;

const { splitByUnit, likeForLike, ...onCard } = frame;
const lists = GOALS.map(
  (_, at) => [at + 1, array(measureSchema).default(() => USUAL_MAPPING[at + 1] ?? [])] as const,
);

const options = object({
  ...onCard,
  mapping: object(Object.fromEntries(lists))
    .test(
      'few',
      `Map at most ${MOST_INDICATORS} different indicators. Another widget can show more.`,
      (mapping) => measuresIn(mapping).length <= MOST_INDICATORS,
    )
    .label('Indicators for each goal')
    .meta({
      control: 'indicators',
      featured: true,
      choices: Object.fromEntries(GOALS.map(([title], at) => [at + 1, `${at + 1} ${title}`])),
      example: { 1: ['esg.count'] },
    }),
  comparison: string()
    .oneOf(COMPARISONS)
    .default('previousYear')
    .label('Compare with')
    .meta({
      featured: true,
      choices: { previousYear: 'Same period last year', previousPeriod: 'Previous period' },
    }),
  showUnmeasured: boolean().default(true).label('Show goals that have no figures'),
  showDataLabels: labels.showDataLabels.default(true),
  fontSize: labels.fontSize,
});

export type GoalOptions = InferType<typeof options>;

export default defineWidget({
  type: 'unsdgsummary',
  version: 1,
  title: 'UN goals',
  description: 'Your progress on the 17 development goals',
  group: 'ESG',
  size: { w: 24, h: 17, minW: 6, minH: 8 },
  slots: {},
  options,
  unitPerRow: true,
  whenEmpty:
    'None of the indicators mapped to the goals has data. Upload some, or map your own in the settings.',
  queries({ filters, timeDimensions }, { mapping, comparison }) {
    const measures = measuresIn(mapping);
    return {
      ...(measures.length > 0 && {
        main: { measures, filters, timeDimensions, compare: comparison },
      }),
    };
  },
  suits: () => 0,
  view: () => import('./View'),
});
