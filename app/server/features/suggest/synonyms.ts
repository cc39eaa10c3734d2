// Everyday words for the standard codes and columns. Plurals need no entry of their own.

const list = (words: string): string[] => words.split(', ');

export const EMISSIONS = list(
  'emissions, carbon, co2, co2e, ghg, greenhouse gas, greenhouse gases, footprint, carbon footprint, carbon dioxide, carbon emissions, co2 emissions, ghg emissions, greenhouse gas emissions',
);

/** By standard code, or the head of several. */
export const CODE_WORDS: Record<string, string[]> = {
  energy: list('energy'),
  'energy.electricity': list('electricity, power, electric, electrical, elec'),
  'energy.renewable': list('renewable, renewable energy, green energy, solar, pv'),
  'energy.gas': list('gas, natural gas'),
  'energy.heat': list('heat, steam, district heating'),
  'energy.cooling': list('cooling'),
  'energy.fuel': list('fuel'),
  'water.use': list('water'),
  wastewater: list('wastewater, sewage, effluent'),
  waste: list('waste, rubbish, trash, garbage, refuse'),
  'waste.recycled': list('recycling, recycled'),
  'waste.landfill': list('landfill'),
  'waste.incinerated': list('incineration'),
  travel: list('travel, business travel, trips'),
  'travel.air': list('flights, flying, planes'),
  'travel.rail': list('trains, rail'),
  'travel.road': list('driving, mileage, cars'),
  'travel.commuting': list('commuting, commute'),
  'travel.hotel': list('hotels'),
  freight: list('freight, shipping, haulage'),
  refrigerant: list('refrigerants, f gas'),
  people: list('staff, employees, people, person, headcount, workforce, workers, head, capita'),
  'people.fte': list('fte, full time equivalent'),
  training: list('training, learning'),
  incidents: list('incidents, accidents, injuries'),
  floorArea: list('floor area, floor space, square metres, square meters, square feet, sq m'),
  revenue: list('revenue, turnover, income'),
  spend: list('spend, spending, cost, expenditure, purchases, procurement, payments'),
  production: list('production, output, manufacturing'),
};

/** Any column whose name has one of a set's words answers to all of them. */
export const GROUPING_WORDS: string[][] = [
  list('location, site, office, building, facility, property, premises, place, branch, where'),
  list('company, business, entity, subsidiary, organisation, organization'),
  list('department, dept, team, division, directorate'),
  list('supplier, vendor'),
  list('gender, sex'),
  list('indicator, kpi, metric, source, type'),
  list('category, type, kind'),
];

/** What a file's column of places may have been called. Other columns do not answer to these. */
export const PLACE_WORDS = list(
  'depot, plant, factory, warehouse, store, shop, school, campus, council, area, region, city, town',
);

export const VALUE_WORDS: Record<string, string[]> = {
  female: list('women, woman'),
  male: list('men, man'),
};

/** Other words for the same thing, whatever it turns out to name. */
export const SPELLINGS = new Map([
  ['doughnut', 'donut'],
  ['versus', 'vs'],
  ['v', 'vs'],
  ['three', '3'],
  ['five', '5'],
  ['six', '6'],
  ['ten', '10'],
  ['twelve', '12'],
  ['twenty', '20'],
]);
