import {
  DATE,
  defineWidget,
  dimension,
  frame,
  isTimeGrouping,
  labels,
  measure,
  memberOf,
  withFilters,
  type Filter,
} from 'tessera-esg/registry';
import { boolean, object, string, type InferType } from 'yup';
import { listLength } from '../kit/options';

const options = object({
  ...frame,
  timeInsensitive: frame.timeInsensitive
    .default(true)
    .meta({ help: 'A certificate lasts ten years.' }),
  scale: string()
    .oneOf(['commercial', 'homes'] as const)
    .default('commercial')
    .label('Ratings are for')
    .meta({
      control: 'segments',
      featured: true,
      choices: { commercial: 'Commercial', homes: 'Homes' },
      help: 'Commercial asset ratings are better when lower. SAP points for homes are better when higher.',
    }),
  tableRowCount: listLength.default(20).label('Buildings to show'),
  showMeasures: boolean().default(true).label('Suggest measures').meta({ featured: true }),
  showLegend: boolean().default(true).label('Show the scale').meta({ group: 'Labels' }),
  fontSize: labels.fontSize,
});

export type EpcOptions = InferType<typeof options>;

const RATING = /\bepc\b|energy performance|asset rating|\bsap\b|current energy efficiency/i;
const LETTERS = /\bepc\b|(energy|asset) (rating|band)|^(rating|band)$/i;
const BUILDING = /building|propert|address|site|location/i;

export default defineWidget({
  type: 'epc_recommendations',
  version: 1,
  title: 'Building ratings',
  description: 'EPC bands A to G, and how to reach the next',
  group: 'ESG',
  size: { w: 12, h: 15, minW: 6, minH: 8 },
  slots: {
    value: measure({ label: 'Rating' }),
    building: dimension({ label: 'Buildings', prefers: 'category' }),
    letters: dimension({ label: 'Band letters, if there is no number', optional: true }),
  },
  options,
  whenEmpty:
    'Upload a sheet with a building, a date and an “EPC rating” column to see your buildings here.',
  starter({ measures, groupings }) {
    const rating = measures.find(({ title }) => RATING.test(title));
    const own = groupings.filter(
      ({ member }) => rating?.groupings.some((one) => one.member === member) ?? true,
    );
    const building = own.findLast(({ title }) => BUILDING.test(title))?.member ?? 'esg.location';
    if (rating) return { measures: [rating.measure], dimensions: [building] };
    const letters = groupings.find(({ title, values }) => LETTERS.test(title) && values <= 8);
    if (!letters) return undefined;
    const rated = [{ member: letters.member, operator: 'set' as const }];
    const count = { member: 'esg.count', title: 'Certificates', filters: rated };
    return { measures: [count], dimensions: [building, letters.member] };
  },
  // Only a building's latest certificate counts: an average of old and new is no rating.
  queries({ dimensions = [], order, limit, offset, ...query }) {
    const named = dimensions.map(memberOf).filter((one) => !isTimeGrouping(one));
    const recent: Filter = { member: DATE, operator: 'afterOrOnDate', values: ['10 years ago'] };
    return {
      main: { ...query, dimensions: [...named, `${DATE}.day`] },
      valid: withFilters({ ...query, dimensions: named.slice(0, 1) }, [recent]),
    };
  },
  order: 'own',
  suits: () => 0,
  view: () => import('./View'),
});
