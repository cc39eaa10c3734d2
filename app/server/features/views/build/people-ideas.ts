import { OVER_TIME } from 'tessera-esg/registry';
import type { StandardCode } from '../../../../contract/catalogue';
import type { Fields, MeasureField } from '../../../../contract/query';
import { categoryCount } from '../../../../contract/suggestions';
import type { Idea } from './ideas';

const [GENDER, GROUP] = ['esg.gender', 'esg.subCategory'];
const PLACES = ['esg.department', 'esg.location', 'esg.company'];
const MOST_BARS = 12;

const HEADLINES: StandardCode[] = [
  'people.headcount',
  'people.fte',
  'joiners',
  'leavers',
  'staffTurnover',
  'meanPayGap',
  'medianPayGap',
  'meanBonusGap',
  'medianBonusGap',
  'training',
  'incidents',
];
/** Each of these counts the same people again, so its total is no news. */
const BREAKDOWNS: StandardCode[] = ['ageBands', 'ethnicity', 'education', 'grades'];

export interface PeopleIdeas {
  headlines: Idea[];
  charts: Idea[];
  filterBy: string[];
}

/** For a file about the workforce alone, whose parts are known. Undefined for any other. */
export function peopleIdeas({ measures }: Fields): PeopleIdeas | undefined {
  const coded = (code: StandardCode): MeasureField[] => measures.filter((one) => one.code === code);
  const own: StandardCode[] = [...BREAKDOWNS, 'payQuarters', 'joiners', 'leavers', 'meanPayGap'];
  const known = [...HEADLINES, ...own];
  const isOurs = ({ code }: MeasureField): boolean => !code || known.some((one) => one === code);
  const headcount = coded('people.headcount');
  if (!own.some((code) => coded(code).length > 0) || !measures.every(isOurs)) return undefined;
  if (headcount.length > 1) return undefined;

  const varies = (field: MeasureField, member: string): boolean => categoryCount(field, member) > 1;
  const by = (field: MeasureField, member: string, title?: string): Idea[] => {
    if (!varies(field, member)) return [];
    const isLong = PLACES.includes(member) && categoryCount(field, member) > MOST_BARS;
    const split = member !== GENDER && varies(field, GENDER) ? [GENDER] : [];
    return [{ field, groupings: [isLong ? { member, top: MOST_BARS } : member, ...split], title }];
  };
  const charts = [
    ...headcount.flatMap((field) =>
      [OVER_TIME, GENDER, ...PLACES].flatMap((one) => by(field, one)),
    ),
    ...coded('payQuarters')
      .flatMap((field) => by(field, GROUP, field.title))
      .map((idea) => ({ ...idea, inOrder: true })),
    ...BREAKDOWNS.flatMap(coded).flatMap((field) => by(field, GROUP, field.title)),
    ...[...coded('joiners'), ...coded('leavers')].flatMap((field) => by(field, OVER_TIME)),
  ];
  // Other figures of the file, but not those that the pay quarters' chart already shows.
  const others = measures.filter(
    ({ code, measure, title }) => !code && measure !== 'esg.count' && !/pay quarter$/.test(title),
  );
  return {
    headlines: [...HEADLINES.flatMap(coded), ...others.slice(0, 4)].map((field) => ({
      field,
      groupings: [],
    })),
    charts,
    filterBy: PLACES.filter((member) => headcount.some((field) => varies(field, member))),
  };
}
