import { frameworksApi, sectionsOf } from '../../../app/contract/frameworks';
import gri from '../../../app/server/features/frameworks/shipped/gri.json';
import secr from '../../../app/server/features/frameworks/shipped/secr.json';
import tcfd from '../../../app/server/features/frameworks/shipped/tcfd.json';
import vsme from '../../../app/server/features/frameworks/shipped/vsme.json';
import waste from '../../../app/server/features/frameworks/shipped/waste.json';
import { used } from './carbon';

export const SHIPPED = [gri, secr, tcfd, vsme, waste];

/** The shipped sources, by their requirements' uuids. */
export const SOURCES = Object.fromEntries(
  sectionsOf(SHIPPED.flatMap(({ topics }) => topics)).flatMap(({ key, requirement: { source } }) =>
    source ? [[key, source]] : [],
  ),
);

/** One topic, Climate, with a requirement for each of the sources, which are given by uuid. */
export function manifestOf(sources, more = {}) {
  const requirements = Object.entries(sources).map(([uuid, source], at) => ({
    ...{ id: at + 1, uuid, name: `The ${uuid}`, guidance: '', dataType: 'text' },
    ...{ rules: { required: true }, source },
  }));
  const disclosures = [{ id: '1-1', name: 'Use', requirements }];
  const standards = [{ id: 1, uuid: 'house-rules', name: 'House rules', disclosures }];
  return {
    ...{ name: 'House', fullName: 'House standard', version: '1', description: '', logoUrl: null },
    topics: [{ uuid: 'climate', name: 'Climate', description: '', imageUrl: null, standards }],
    ...more,
  };
}

export async function importManifest(client, manifest) {
  const file = new Blob([typeof manifest === 'string' ? manifest : JSON.stringify(manifest)]);
  return (await client(frameworksApi.import, {}, { file })).data;
}

/** A row on the 15th of each of `count` months, starting with `first`, such as `2024-01`. */
export function monthly(first, count, indicator, value, unit, more = {}) {
  const [year, month] = first.split('-').map(Number);
  return Array.from({ length: count }, (_, at) => {
    const date = new Date(Date.UTC(year, month - 1 + at, 15)).toISOString().slice(0, 10);
    return used(indicator, value, unit, date, more);
  });
}

/** The cells of a row's own factor, in kgCO2e. */
export const factored = (Scope, factor, unit) => ({
  Scope,
  Emission_Factor: factor,
  Emission_Factor_Unit: `kgCO2e/${unit}`,
});
