import type { Indicator, StandardCode } from '../../../../contract/catalogue';
import type { Stream } from '../store/snapshot';
import { emissionsOf } from './conversions';

const BY_CODE: Partial<Record<StandardCode, string>> = {
  'energy.electricity': 'Grid electricity',
  'energy.gas': 'Natural gas',
  'energy.heat': 'Purchased heat',
  'energy.cooling': 'Purchased cooling',
  'water.use': 'Water supply',
  wastewater: 'Wastewater',
  'waste.general': 'Waste',
  'waste.recycled': 'Waste',
  'waste.landfill': 'Waste',
  'waste.incinerated': 'Waste',
  'waste.hazardous': 'Waste',
  'travel.air': 'Air travel',
  'travel.rail': 'Rail travel',
  'travel.road': 'Road travel',
  'travel.commuting': 'Commuting',
  'travel.hotel': 'Hotel stays',
  freight: 'Freight',
  refrigerant: 'Refrigerants',
};

/** One code covers every fuel, so the name tells them apart. */
const FUELS: [string, RegExp][] = [
  ['Diesel', /\bdiesel\b/i],
  ['Petrol', /\b(petrol|gasoline)\b/i],
  ['LPG', /\b(lpg|propane)\b/i],
];

function sourceOf({ code, name }: Indicator): string {
  const fuels = code === 'energy.fuel' ? FUELS.filter(([, words]) => words.test(name)) : [];
  return (fuels.length === 1 ? fuels[0]?.[0] : code && BY_CODE[code]) ?? name;
}

/** What emits, for each indicator that has emissions. Day and night meters are one source. */
export function sourcesOf(streams: Stream[]): [indicatorId: number, source: string][] {
  const emitting = new Set(streams.filter(emissionsOf).map(({ indicator }) => indicator));
  return [...emitting].map((indicator) => [indicator.id, sourceOf(indicator)]);
}
