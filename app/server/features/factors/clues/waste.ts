import type { StandardCode } from '../../../../contract/catalogue';
import { first, only, says, type Choice, type Reader } from './words';

export const water: Reader = ({ words, code }) => {
  if (says(words, 'rain(water)?|harvested|recycled|reused|borehole|abstract(ed|ion)|bottled'))
    return;
  if (code === 'wastewater' || says(words, 'waste ?water|sewage|sewerage|effluent')) {
    return 'water-treatment/.*';
  }
  if (code !== 'water.use' && !says(words, 'water')) return;
  return says(words, 'treat(ed|ment)|discharged?') ? 'water-treatment/.*' : 'water-supply/.*';
};

const TREATMENTS: Choice[] = [
  ['landfill(ed)?', 'landfill'],
  ['recycl(ed|ing|ables?|ate)', 'closed-loop'],
  ['incinerat(ed|ion)|energy recovery|energy from waste|waste to energy|efw', 'incineration[^/]*'],
  ['compost(ed|ing)?', 'composting'],
  ['anaerobic', 'anaerobic-digestion'],
];

const TREATMENT_OF: Partial<Record<StandardCode, string>> = {
  'waste.landfill': 'landfill',
  'waste.recycled': 'closed-loop',
  'waste.incinerated': 'incineration[^/]*',
};

const MATERIALS: Choice[] = [
  ['food|organics?', 'organic-food-and-drink-waste'],
  ['garden', 'organic-garden-waste'],
  ['paper|card(board)?', 'paper-and-board-mixed'],
  ['plastics?', 'plastics-average-plastics'],
  ['glass', 'glass'],
  ['metals?|cans', 'metal-mixed-cans'],
  ['wood|timber', 'wood'],
  ['construction|rubble', 'average-construction'],
  ['weee|electrical', 'weee-mixed'],
];

/** Landfill emits a hundred times what the rest do, so the treatment has to be stated. */
export const waste: Reader = ({ words, code }) => {
  const unsure = 'hazardous|clinical|diverted|non|not|purchased|bought|content|gas|reused?';
  if (code === 'waste.hazardous' || says(words.replace('non hazardous', ''), unsure)) return;
  const named = TREATMENTS.some(([pattern]) => says(words, pattern));
  const stated = named ? only(words, TREATMENTS) : code && TREATMENT_OF[code];
  if (!stated) return;
  const material = first(words, MATERIALS);
  // What rots is recycled by composting it.
  const treatment =
    stated === 'closed-loop' && material?.startsWith('organic') ? 'composting' : stated;
  const usual = first(treatment, [
    // The publisher gives recycling by material, with one figure for all the common ones.
    ['closed-loop', 'paper-and-board-mixed'],
    ['composting|anaerobic', 'organic-food-and-drink-waste'],
  ]);
  const mixed = says(words, 'household') ? 'household[^/]*' : 'commercial-and-industrial-waste';
  return `waste-disposal/[^/]*/${material ?? usual ?? mixed}/${treatment}`;
};
