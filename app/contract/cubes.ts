import type { Measure } from 'tessera-esg/registry';
import { PLACE_KINDS } from './catalogue';

/** These read the same records, so their measures mix. */
const RECORD_CUBES = ['esg', 'emissions', 'esgmeta'];

/** The cubes whose facts live in the database, and not in data sets. */
export const FACT_CUBES = [
  'suppliers',
  'usage',
  'questionnaires',
  'productivity',
  'costs',
] as const;
export type FactCubeName = (typeof FACT_CUBES)[number];

/** Dimensions that mean what one of the records does, so that a filter on either narrows both. */
const SHARED = new Map([
  ['suppliers.name', 'supplier'],
  ['suppliers.event', 'event'],
]);
const IN_EVERY_CUBE: string[] = ['date', ...PLACE_KINDS];

export function factCubeOf(member: string): FactCubeName | undefined {
  return FACT_CUBES.find((cube) => member.startsWith(`${cube}.`));
}

/** The name that a dimension has in every cube that shares it. One of a single cube keeps its prefix. */
export function commonName(member: string): string | undefined {
  const [cube = '', ...rest] = member.split('.');
  if (RECORD_CUBES.includes(cube)) return rest.join('.');
  if (!factCubeOf(member)) return undefined;
  return IN_EVERY_CUBE.includes(rest[0] ?? '') ? rest.join('.') : (SHARED.get(member) ?? member);
}

export function membersOfMeasure(measure: Measure): string[] {
  if (typeof measure === 'string') return [measure];
  if ('member' in measure) return [measure.member];
  return [measure.numerator, measure.denominator].flatMap(membersOfMeasure);
}

/** Whether one query can show them all. */
export function canMix(...measures: Measure[]): boolean {
  return new Set(measures.flatMap(membersOfMeasure).map(factCubeOf)).size <= 1;
}
