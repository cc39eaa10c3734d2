import { randomUUID } from 'node:crypto';
import { carbonApi } from '../../../app/contract/carbon';
import { newSite } from '../../../app/contract/carbon-book';

export const GRID = '7_400_4000_5_1';
export const GAS = '1_100_1004_6_1';
export const DIESEL = '1_101_1011_8_1';

/** A row of the template. */
export const used = (Indicator, Data, Data_Unit, Date = '2024-06-15', more = {}) => ({
  Indicator,
  Data,
  Data_Unit,
  Date,
  ...more,
});

export const ownFactor = (name, unit, value, more = {}) => ({
  ...{ id: name, name, unit, value, year: null, scope: 3, scope3Category: null },
  ...{ upstream: null, lossPercent: null, kwh: null, reference: 'Worked example' },
  ...more,
});

export const whose = (member, ...values) => ({
  conditions: [{ member, operator: 'equals', values }],
});

/**
 * The request for a change to the book. Settings are merged, and `rules` are
 * `[indicator, factor, more]`. Indicators and locations go by name.
 */
export async function proposal(client, { rules, sites, contracts, settings, ...rest }) {
  const { book, revision, indicators, locations } = await client(carbonApi.book, {});
  const idIn = (list, wanted) => list.find(({ name }) => name === wanted).id;
  const change = {
    ...rest,
    settings: settings && { ...book.settings, ...settings },
    rules: rules?.map(([indicator, factor, more]) => ({
      ...{ id: randomUUID(), indicator: idIn(indicators, indicator), factor, conditions: [] },
      ...{ country: null, reason: null, scope: null, scope3Category: null, source: null },
      ...more,
    })),
    sites: sites?.map(({ name, ...site }) => ({ ...newSite(idIn(locations, name)), ...site })),
    contracts: contracts?.map(({ at = [], ...contract }) => ({
      ...{ id: randomUUID(), name: 'Green tariff', supply: 'electricity', kwh: null, value: 0 },
      ...{ from: '2024-01-01', to: '2024-12-31' },
      locations: at.map((name) => idIn(locations, name)),
      ...contract,
    })),
  };
  return { body: { revision, change } };
}

export const decide = async (client, change) =>
  client(carbonApi.changeBook, await proposal(client, change));

export const openActivity = async (client, query = {}) =>
  (await client(carbonApi.listOpen, { query })).items;
