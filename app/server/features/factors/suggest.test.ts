import { describe, expect, it } from 'vitest';
import type { StandardCode } from '../../../contract/catalogue';
import { libraryOf } from './library';
import { setsOfOwn } from './own-factors';
import { STARTER_SETS } from './starter';
import { suggestFactor } from './suggest';

const library = libraryOf(STARTER_SETS);

type Case = [name: string, unit: string | null, expected: string, code?: StandardCode];

const SUGGESTED: Case[] = [
  ['Electricity kWh', 'kWh', '7_400_4000_5_1', 'energy.electricity'],
  ['Renewable electricity', 'MWh', '7_400_4000_5_1', 'energy.renewable'],
  ['Purchased solar electricity', 'kWh', '7_400_4000_5_1'],
  ['Gas', 'kWh', '1_100_1004_6_1', 'energy.gas'],
  ['Natural gas', 'therm', '1_100_1004_6_1'],
  ['Gas (net CV)', 'kWh', '1_100_1004_7_1'],
  ['Gas', 'kWh (Net CV)', '1_100_1004_7_1'],
  ['Gas', 'm3', '1_100_1004_1_1'],
  ['Diesel litres', 'l', '1_101_1011_8_1', 'energy.fuel'],
  ['Generator diesel', 'kg', '1_101_1011_15_1'],
  ['Gas oil', 'l', '1_101_1014_8_1', 'energy.gas'],
  ['Red diesel', 'l', '1_101_1014_8_1'],
  ['Heating oil', 'l', '1_101_1010_8_1'],
  ['District heating', 'kWh', '10_401_4003_5_1'],
  ['Water', 'l', '17_404_4005_1_1', 'water.use'],
  ['Waste water', 'm3', '18_405_4006_1_1'],
  ['Waste to landfill', 'kg', '20_507_5313_15_1'],
  ['Food waste composted', 't', '20_507_5291_15_1'],
  ['Organics recycled', 't', '20_507_5291_15_1', 'waste.recycled'],
  ['Recycled waste', 't', '20_506_5450_15_1', 'waste.recycled'],
  ['R-410A top-up', 'kg', '3_201_2158_3_1'],
  ['Refrigerant gas R134a', 'kg', '3_200_2026_3_1'],
  ['Company car mileage', 'mi', '4_301_3074_9_1', 'travel.road'],
  ['Diesel fleet', 'km', '4_301_3069_4_1'],
  ['Electric company cars', 'km', '8_301_3076_4_1'],
  ['Grey fleet', 'mi', '25_301_3074_9_1'],
  ['Mileage claims', 'mi', '25_301_3074_9_1'],
  ['Taxi', 'mi', '25_313_3141_4_1'],
  ['Rail fares', 'km', '25_315_3147_11_1'],
  ['Long-haul flights', 'pkm', '21_316_3168_11_1'],
  ['Sea freight', 'tkm', '27_320_3235_14_1'],
  ['Hotel', null, '29_600_4000_13_1'],
  ['Hotel nights in France', 'pnight', '29_600_4016_13_1'],
];

const UNSURE: [name: string, unit: string | null, code?: StandardCode][] = [
  ['Electricity', 'l', 'energy.electricity'],
  ['Electricity', null, 'energy.electricity'],
  ['Electricity', 'GBP'],
  ['Electricity saved', 'kWh', 'energy.electricity'],
  ['Gas and electricity', 'kWh'],
  ['Heating load', 'kWh', 'energy.heat'],
  ['Fuel', 'l', 'energy.fuel'],
  ['Biogas', 'kWh', 'energy.gas'],
  ['Medical gas', 'm3'],
  ['Gas', 'l'],
  ['Rainwater', 'm3', 'water.use'],
  ['General waste', 't', 'waste.general'],
  ['Waste diverted from landfill', 't', 'waste.landfill'],
  ['Refrigerant', 'kg', 'refrigerant'],
  ['Commuting by car', 'km'],
  ['Rail and air', 'km'],
  ['Hotel nights overseas', 'pnight', 'travel.hotel'],
  ['Headcount', null, 'people.headcount'],
];

describe('suggesting a factor', () => {
  it.each(SUGGESTED)('for %s in %s', (name, unit, factor, code) => {
    expect(suggestFactor({ name, unit, code: code ?? null }, library)).toEqual({
      factor,
      reason: null,
    });
  });

  it.each(UNSURE)('makes no guess at %s in %s', (name, unit, code) => {
    expect(suggestFactor({ name, unit, code: code ?? null }, library)).toBeUndefined();
  });

  it.each(['Solar PV', 'Wind generation', 'On-site renewable electricity'])(
    'leaves out %s',
    (name) => {
      expect(suggestFactor({ name, unit: 'kWh', code: 'energy.renewable' }, library)).toEqual({
        factor: null,
        reason: 'Generated on site from a renewable source',
      });
    },
  );

  it('prefers an own factor of the same name, if its unit fits', () => {
    const own = setsOfOwn([
      {
        id: 'supplier-gas',
        name: 'Gas',
        year: null,
        unit: 'kWh',
        value: 0.2,
        scope: 1,
        scope3Category: null,
        upstream: null,
        lossPercent: null,
        kwh: null,
        reference: 'Supplier',
      },
    ]);
    const both = libraryOf([...STARTER_SETS, ...own]);
    const factorFor = (unit: string): unknown =>
      suggestFactor({ name: 'GAS', unit, code: null }, both)?.factor;
    expect([factorFor('MWh'), factorFor('m3')]).toEqual(['supplier-gas', '1_100_1004_1_1']);
  });
});
