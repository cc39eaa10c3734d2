import type { Indicator, StandardCode } from '../../../contract/catalogue';
import { SOURCES } from '../../../contract/factors';
import type { Library } from '../factors';
import { factorIdOf, type Activity } from './activity';

const BY_CODE: Partial<Record<StandardCode, [source: string | null, scope3Category?: number]>> = {
  'energy.electricity': [SOURCES.electricity],
  'energy.gas': [SOURCES.gas],
  'energy.heat': [SOURCES.heat],
  'energy.cooling': [SOURCES.cooling],
  'water.use': [SOURCES.water, 1],
  wastewater: [SOURCES.wastewater, 5],
  'waste.general': [SOURCES.waste, 5],
  'waste.recycled': [SOURCES.waste, 5],
  'waste.landfill': [SOURCES.waste, 5],
  'waste.incinerated': [SOURCES.waste, 5],
  'waste.hazardous': [SOURCES.waste, 5],
  'travel.air': [SOURCES.air, 6],
  'travel.rail': [SOURCES.rail, 6],
  'travel.road': [SOURCES.road, 6],
  'travel.commuting': [SOURCES.commuting, 7],
  'travel.hotel': [SOURCES.hotel, 6],
  freight: [SOURCES.freight, 4],
  refrigerant: [SOURCES.refrigerant],
  spend: [null, 1],
};

/** One code covers every fuel, so the name tells them apart. */
const FUELS: [string, RegExp][] = [
  [SOURCES.diesel, /\bdiesel\b/i],
  [SOURCES.petrol, /\b(petrol|gasoline)\b/i],
  [SOURCES.lpg, /\b(lpg|propane)\b/i],
];

/** A bill's `Gas cost` is of the same gas as its kWh. */
const COST_OF = /^(?:natural |mains |grid )?(\w+) (?:costs?|spend|charges?)$/i;
const BOUGHT = new Map<string, string>(
  (['electricity', 'gas', 'heat', 'water', 'diesel', 'petrol'] as const).map((word) => [
    word,
    SOURCES[word],
  ]),
);

/** What emits, so far as an indicator tells. Day and night meters are one source. */
export function sourceOfIndicator({ code, name }: Indicator): string {
  if (code === 'spend') return BOUGHT.get(COST_OF.exec(name)?.[1]?.toLowerCase() ?? '') ?? name;
  const fuels = code === 'energy.fuel' ? FUELS.filter(([, words]) => words.test(name)) : [];
  return (fuels.length === 1 ? fuels[0]?.[0] : code && BY_CODE[code]?.[0]) ?? name;
}

/** The category that an indicator's emissions fall in, where they are Scope 3. */
export const categoryOfIndicator = ({ code }: Indicator): number | null =>
  (code && BY_CODE[code]?.[1]) ?? null;

/** Commuting is worked out with the factors of business travel, and is still commuting. */
export const isCommuting = ({ code }: Indicator): boolean => code === 'travel.commuting';

export function sourceOf(activity: Activity, library: Library): string {
  const { rule, indicator } = activity;
  const id = isCommuting(indicator) ? null : factorIdOf(activity);
  const [newest] = id ? library.yearsOf(id) : [];
  const ofFactor = newest?.factor.source ?? (rule?.conditions.length ? newest?.factor.name : null);
  const known = indicator.code && indicator.code !== 'spend' && newest?.set.kind === 'own';
  return rule?.source ?? (known ? null : ofFactor) ?? sourceOfIndicator(indicator);
}

const SCOPES_BY_CODE: [RegExp, number][] = [
  [/^(energy\.(gas|fuel)|refrigerant)/, 1],
  [/^energy/, 2],
  [/^(water|waste|freight|travel\.(?!road))/, 3],
];

/** The scope that activity will most likely have once it is calculated. */
export function likelyScope(activity: Activity, library: Library): number | null {
  const [newest] = library.yearsOf(factorIdOf(activity) ?? '');
  const [, byCode] =
    SCOPES_BY_CODE.find(([codes]) => codes.test(activity.indicator.code ?? '')) ?? [];
  return newest?.factor.scope ?? byCode ?? null;
}

/** They flow every day, so a day without a record is a gap. */
export const UTILITIES: string[] = [
  SOURCES.electricity,
  SOURCES.gas,
  SOURCES.heat,
  SOURCES.cooling,
  SOURCES.water,
  SOURCES.wastewater,
];

export const FUEL_SOURCES = FUELS.map(([source]) => source);
