import { says, type Choice, type Reader } from './words';

const ELECTRICITY = 'electricity|electric|elec';
const HEAT = 'district heat(ing)?|heat network|(purchased|bought) heat(ing)?|steam';

/** Each is taken out of the words before the next is looked for, so that gas oil is not gas. */
const FUELS: Choice[] = [
  ['hvo', 'biodiesel-hvo'],
  ['bio ?diesel', 'biodiesel-me'],
  ['bio ?gas', 'biogas'],
  ['landfill gas', 'landfill-gas'],
  ['cng|compressed natural gas', 'cng'],
  ['lng|liqu[ei]fied natural gas', 'lng'],
  ['lpg( gas)?|liquefied petroleum gas|autogas', 'lpg'],
  ['propane( gas)?', 'propane'],
  ['butane( gas)?', 'butane'],
  ['marine (gas oil|diesel)', 'marine-gas-oil'],
  ['gas ?oil|red diesel', 'gas-oil'],
  ['jet fuel|aviation (turbine fuel|kerosene)', 'aviation-turbine-fuel'],
  ['(burning|heating) oil|kerosene|paraffin', 'burning-oil'],
  ['fuel oil', 'fuel-oil'],
  ['diesel|derv', 'diesel-average-biofuel-blend'],
  ['petrol|unleaded|gasoline', 'petrol-average-biofuel-blend'],
  ['coal', 'coal-industrial'],
  ['(wood )?pellets?', 'wood-pellets'],
  ['wood ?chips?', 'wood-chips'],
  ['gas', 'natural-gas'],
];

function fuelsIn(words: string): string[] {
  let rest = words;
  return FUELS.flatMap(([pattern, fuel]) => {
    if (!fuel || !says(rest, pattern)) return [];
    rest = rest.replace(new RegExp(`\\b(${pattern})\\b`, 'g'), '');
    return [fuel];
  });
}

export const energy: Reader = ({ words, code, unit, kind }) => {
  const found = fuelsIn(words).map((fuel) => `(fuels|bioenergy)/[^/]*/${fuel}`);
  if (says(words, ELECTRICITY)) found.push('uk-electricity/.*');
  if (says(words, HEAT)) found.push('heat-and-steam/.*/district.*');
  if (found.length === 0) {
    if (code === 'energy.electricity' || (code === 'energy.renewable' && says(words, 'tariff'))) {
      found.push('uk-electricity/.*');
    }
    if (code === 'energy.gas') found.push('fuels/.*/natural-gas');
    // "Heating" alone is as often the gas for a boiler.
    if (code === 'energy.heat' && !says(words, 'heating|pumps?')) {
      found.push('heat-and-steam/.*/district.*');
    }
  }
  const [family, other] = found;
  if (other || says(words, 'generat(ed|ion)|produced|chp|loss(es)?|wtt|well to tank')) return;
  if (family?.endsWith('natural-gas')) {
    const another = 'medical|anaesthetic|bottled|welding|industrial|greenhouse|refrigerant|f|flue';
    // By weight or in litres it is more often a cylinder, or petrol.
    const bottled = (kind === 'mass' || unit === 'l') && !says(words, 'natural');
    if (bottled || says(words, another)) return;
  }
  return family;
};

export const refrigerant: Reader = ({ words }) => {
  if (says(words, 'sf ?6|sul(ph|f)ur hexafluoride')) return 'refrigerant-other/sulphur-hexa[^/]*';
  const [gas, other] = words.matchAll(/\b(?:r|hfc|hcfc) ?(\d{2,4}[a-z]{0,2})\b/g);
  if (!gas || other || says(words, 'charge|capacity|installed|stock|recovered')) return;
  return `refrigerant-other/(r${gas[1]}|hfc-${gas[1]}|h?cfc-${gas[1]}-[^/]*)`;
};
