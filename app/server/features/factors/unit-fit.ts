import { unitOf } from 'tessera-esg/registry';

/** A distance is taken as one passenger's, and a bare count as nights. */
export function unitFits(recordUnit: string | null, factorUnit: string): boolean {
  if (recordUnit === null) return factorUnit === 'pnight';
  const { kind } = unitOf(recordUnit);
  return kind === unitOf(factorUnit).kind || (kind === 'distance' && factorUnit === 'pkm');
}
