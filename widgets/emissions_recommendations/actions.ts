import type { InitiativeCategory } from 'tessera-esg/registry';

export interface Action {
  title: string;
  /** The percentage of the source that it typically reaches. */
  reach: number;
  /** The percentage by which it cuts the emissions of that part. */
  cut: number;
  /** What happens to that part, to follow "Assumes 20% of it". */
  change: string;
  /** The kinds of marketplace initiative that carry it out. */
  categories: InitiativeCategory[];
}

interface Rule extends Action {
  /** The standard codes that it is for. */
  code: RegExp;
  /** The names that it is for, where a source has no such code. */
  name: RegExp;
}

const NO_CODE = /^$/;

// These are planning assumptions, not measurements, so the widget prints each beside its saving.
// All hold under location-based accounting: a green tariff would cut nothing there.
export const RULES: Rule[] = [
  {
    title: 'Find leaks and move to low-GWP refrigerants',
    code: /^refrigerant/,
    name: /refrigerant|f-gas/i,
    reach: 50,
    cut: 60,
    change: 'is stopped or replaced',
    categories: ['refrigerants'],
  },
  {
    title: 'Consolidate loads and move freight to rail',
    code: /^freight/,
    name: /freight|haulage|courier|deliver|shipping/i,
    reach: 15,
    cut: 70,
    change: 'moves to rail or to fuller loads',
    categories: ['freight'],
  },
  {
    title: 'Replace short flights with rail or calls',
    code: /^travel\.air/,
    name: /\bair travel|flight|aviation/i,
    reach: 25,
    cut: 85,
    change: 'is replaced',
    categories: ['travel'],
  },
  {
    title: 'Support cycling, car sharing and public transport',
    code: /^travel\.commuting/,
    name: /commut/i,
    reach: 15,
    cut: 60,
    change: 'changes mode',
    categories: ['travel'],
  },
  {
    title: 'Move vehicles to electric',
    code: /^travel\.road/,
    name: /fleet|petrol|gasoline|mileage|\b(cars?|vans?|vehicles?)\b/i,
    reach: 30,
    cut: 65,
    change: 'moves to electric vehicles',
    categories: ['fleet'],
  },
  {
    title: 'Fit heat pumps and better heating controls',
    code: /^energy\.gas/,
    name: /(?<!greenhouse )\bgas\b|boiler|heating/i,
    reach: 30,
    cut: 65,
    change: 'is met by heat pumps',
    categories: ['heating'],
  },
  {
    title: 'Electrify what burns this fuel',
    code: NO_CODE,
    name: /diesel|\boil\b|\blpg\b|propane|kerosene|coal|\bfuels?\b/i,
    reach: 25,
    cut: 60,
    change: 'moves to electricity',
    categories: ['fleet', 'heating'],
  },
  {
    title: 'Fit LED lighting, controls and efficient motors',
    code: /^energy\.electricity/,
    name: /electric|\bgrid\b|\bpower\b/i,
    reach: 50,
    cut: 25,
    change: 'is used by upgraded equipment',
    categories: ['efficiency', 'renewables'],
  },
  {
    title: 'Insulate, and tune set points and schedules',
    code: /^energy\.(heat|cooling)/,
    name: /\bheat\b|steam|cooling/i,
    reach: 60,
    cut: 20,
    change: 'serves improved buildings',
    categories: ['heating'],
  },
  {
    title: 'Sort waste and keep it out of landfill',
    code: /^waste\.(landfill|general)/,
    name: /landfill|general waste/i,
    reach: 50,
    cut: 90,
    change: 'is recycled',
    categories: ['waste'],
  },
  {
    title: 'Fix leaks and reuse water',
    code: /^(water|wastewater)/,
    name: /water|sewage|effluent/i,
    reach: 50,
    cut: 25,
    change: 'is metered and improved',
    categories: ['water'],
  },
  {
    title: 'Design waste out with reusable packaging',
    code: /^waste/,
    name: /waste/i,
    reach: 40,
    cut: 30,
    change: 'comes from redesigned products',
    categories: ['waste'],
  },
  {
    title: 'Agree reduction targets with key suppliers',
    code: /^spend/,
    name: /purchas|supplier|goods|materials|procure/i,
    reach: 50,
    cut: 10,
    change: 'comes from suppliers with a target',
    categories: ['suppliers'],
  },
  {
    title: 'Combine trips and meet by video',
    code: /^travel/,
    name: /travel|hotel/i,
    reach: 20,
    cut: 90,
    change: 'is replaced by calls',
    categories: ['travel'],
  },
];

export const ANY_SOURCE: Action = {
  title: 'Give this source an owner and a target',
  reach: 50,
  cut: 10,
  change: 'comes under a reduction plan',
  categories: [],
};
