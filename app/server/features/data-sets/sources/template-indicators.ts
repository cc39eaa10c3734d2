import type { Indicator, StandardCode } from '../../../../contract/catalogue';
import type { TemplateType } from '../../../../contract/data-set-sources';
import { guessSegment } from '../guess/guess-segment';
import { AGE_BANDS, PEOPLE, QUARTERS, type PeopleIndicator } from '../people/indicators';
import type { TemplateRow } from './sheet';

export interface TemplateIndicator {
  /** The name of its option. */
  key: string;
  name: string;
  unit: string;
  hint: string;
  isDefault: boolean;
  cells: TemplateRow;
  /** It takes one row for each of these. */
  parts: TemplateRow[];
  /** It is of a whole company, so it has no row for each location. */
  isWhole?: boolean;
}

type Entry = [code: StandardCode, name: string, unit: string, category: string, isDefault?: true];

const ENVIRONMENT: Entry[] = [
  ['energy.electricity', 'Electricity', 'kWh', 'consumption', true],
  ['energy.gas', 'Gas', 'kWh', 'consumption', true],
  ['water.use', 'Water', 'm3', 'consumption', true],
  ['waste.landfill', 'Waste to landfill', 't', 'disposal', true],
  ['waste.recycled', 'Waste recycled', 't', 'disposal', true],
  ['energy.renewable', 'Solar generation', 'kWh', 'consumption'],
  ['energy.heat', 'District heat', 'kWh', 'consumption'],
  ['energy.fuel', 'Diesel', 'l', 'consumption'],
  ['wastewater', 'Wastewater', 'm3', 'disposal'],
  ['waste.hazardous', 'Hazardous waste', 't', 'disposal'],
  ['travel.air', 'Air travel', 'pkm', 'consumption'],
  ['travel.rail', 'Rail travel', 'pkm', 'consumption'],
  ['travel.road', 'Road travel', 'km', 'consumption'],
  ['travel.hotel', 'Hotel stays', 'pnight', 'consumption'],
  ['freight', 'Freight', 'tkm', 'consumption'],
  ['refrigerant', 'Refrigerant', 'kg', 'emission'],
  ['emissions', 'Other emissions', 'tCO2e', 'emission'],
];
const GENDERS = ['Female', 'Male', 'Other'].map((Gender) => ({ Gender }));
const ETHNICITIES = ['Asian', 'Black', 'Mixed', 'White', 'Other', 'Not stated'];
const EDUCATION = ['School', 'Vocational', 'Degree', 'Postgraduate', 'Not stated'];
const MOST_OWN = 60;
/** These come from an HR extract, and one figure for each place would be no use. */
const OF_EXTRACTS = [...Object.values(PEOPLE), ...QUARTERS.map(({ women }) => women)];

function plain([key, name, unit, Category, isDefault]: Entry): TemplateIndicator {
  const cells = { Indicator_Code: key, Category };
  return { key, name, unit, hint: unit, isDefault: isDefault ?? false, cells, parts: [{}] };
}

function ofPeople(
  { key, name, meaning }: PeopleIndicator,
  own: Partial<TemplateIndicator>,
): TemplateIndicator {
  const unit = meaning.unit ?? '';
  const cells = { Indicator_Code: key, Sector: 'People' };
  return { key, name, unit, hint: unit, isDefault: false, cells, parts: [{}], ...own };
}

const BY_GENDER = { parts: GENDERS, hint: 'by gender' };
const split = (Category: string, groups: readonly string[]): Partial<TemplateIndicator> => ({
  parts: groups.map((Sub_Category) => ({ Category, Sub_Category })),
  hint: `in ${groups.length} groups`,
  isDefault: true,
});

const BUILT_IN: Record<TemplateType, TemplateIndicator[]> = {
  environment: ENVIRONMENT.map(plain),
  social: [
    ofPeople(PEOPLE.headcount, { ...BY_GENDER, isDefault: true }),
    ofPeople(PEOPLE.age, split('age', AGE_BANDS)),
    ofPeople(PEOPLE.education, split('education', EDUCATION)),
    ofPeople(PEOPLE.ethnicity, split('ethnicity', ETHNICITIES)),
    { ...plain(['training', 'Training', 'h', '', true]), parts: GENDERS, hint: 'hours, by gender' },
    plain(['incidents', 'Safety incidents', '', '', true]),
    ofPeople(PEOPLE.fte, BY_GENDER),
    ofPeople(PEOPLE.joiners, BY_GENDER),
    ofPeople(PEOPLE.leavers, BY_GENDER),
    ofPeople(PEOPLE.meanPayGap, { isWhole: true }),
    ofPeople(PEOPLE.medianPayGap, { isWhole: true }),
  ],
};

/** The usual indicators of a template, then the organisation's own of that segment. */
export function templateIndicators(
  type: TemplateType,
  catalogue: Indicator[],
): TemplateIndicator[] {
  const isNamed = (a: { name: string }, b: { name: string }): boolean =>
    a.name.toLowerCase() === b.name.toLowerCase();
  const usual = BUILT_IN[type].map((one) => {
    const known = catalogue.find((other) => isNamed(one, other));
    const unit = known?.unit ?? one.unit;
    return {
      ...one,
      name: known?.name ?? one.name,
      unit,
      hint: one.hint === one.unit ? unit : one.hint,
    };
  });
  const taken = [...usual, ...OF_EXTRACTS];
  const own = catalogue
    .filter((one) => one.aggregation !== 'ratio' && !taken.some((other) => isNamed(one, other)))
    .filter(({ name, unit }) => guessSegment(`${name} ${unit ?? ''}`) === type)
    .slice(0, MOST_OWN)
    .map(({ id, name, unit, aggregation }) => ({
      key: `indicator.${id}`,
      name,
      unit: unit ?? '',
      hint: aggregation === 'share' ? 'yes or no' : (unit ?? ''),
      isDefault: false,
      cells: aggregation === 'share' ? { Data_Type: 'binary' } : {},
      parts: [{}],
    }));
  return [...usual, ...own];
}
