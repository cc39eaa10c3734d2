import type { Measure, ScopedMeasure } from 'tessera-esg/registry';

/** The United Nations' short titles and colours, from goal 1. */
export const GOALS: [title: string, color: string][] = [
  ['No poverty', '#e5243b'],
  ['Zero hunger', '#dda63a'],
  ['Good health and well-being', '#4c9f38'],
  ['Quality education', '#c5192d'],
  ['Gender equality', '#ff3a21'],
  ['Clean water and sanitation', '#26bde2'],
  ['Affordable and clean energy', '#fcc30b'],
  ['Decent work and economic growth', '#a21942'],
  ['Industry, innovation and infrastructure', '#fd6925'],
  ['Reduced inequalities', '#dd1367'],
  ['Sustainable cities and communities', '#fd9d24'],
  ['Responsible consumption and production', '#bf8b2e'],
  ['Climate action', '#3f7e44'],
  ['Life below water', '#0a97d9'],
  ['Life on land', '#56c02b'],
  ['Peace, justice and strong institutions', '#00689d'],
  ['Partnerships for the goals', '#19486a'],
];

/** By the goal's number. */
export type Mapping = Record<string, Measure[]>;

const coded = (indicator: string, title: string, member = 'esg.data'): ScopedMeasure => ({
  member,
  indicator,
  title,
});

function governance(
  operator: 'startsWith' | 'notStartsWith',
  measure: ScopedMeasure,
): ScopedMeasure {
  return { ...measure, filters: [{ member: 'esg.segment', operator, values: ['governance'] }] };
}

const energy = coded('energy', 'Energy use', 'emissions.energy');
const waste = coded('waste', 'Waste');
const headcount = coded('people.headcount', 'Headcount');

/** Standard codes only, so that any organisation's uploads fill it. */
export const USUAL_MAPPING: Mapping = {
  3: [governance('notStartsWith', coded('incidents', 'Incidents'))],
  4: [coded('training', 'Training')],
  5: [
    {
      title: 'Women, share of staff',
      numerator: { ...headcount, member: 'esg.female' },
      denominator: headcount,
    },
  ],
  6: [coded('water.use', 'Water use')],
  7: [
    {
      title: 'Renewable share',
      numerator: { ...energy, indicator: 'energy.renewable' },
      denominator: energy,
    },
    energy,
  ],
  8: [headcount, coded('revenue', 'Revenue')],
  9: [coded('freight', 'Freight emissions', 'emissions.co2e')],
  11: [coded('travel', 'Travel emissions', 'emissions.co2e')],
  12: [
    { title: 'Recycling rate', numerator: coded('waste.recycled', 'Recycled'), denominator: waste },
    waste,
  ],
  13: [{ member: 'emissions.co2e', title: 'Emissions' }],
  14: [coded('wastewater', 'Wastewater')],
  15: [coded('waste.landfill', 'Landfill')],
  16: [governance('startsWith', coded('incidents', 'Compliance incidents'))],
};

/** Each mapped measure once, in the order of the goals. */
export function measuresIn(mapping: Mapping): Measure[] {
  const all = Object.values(mapping).flat();
  return [...new Map(all.map((measure) => [JSON.stringify(measure), measure])).values()];
}
