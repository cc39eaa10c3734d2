import { energy, refrigerant } from './energy';
import { freight, homeworking, hotel, travel } from './travel';
import { waste, water } from './waste';
import type { Clues, Reader } from './words';

const READERS: Record<string, Reader[]> = {
  energy: [energy],
  volume: [water, energy],
  mass: [refrigerant, waste, energy],
  distance: [travel],
  passengerDistance: [travel],
  freight: [freight],
  nights: [hotel],
  duration: [homeworking],
};

export function familyFor(clues: Clues): RegExp | undefined {
  const readers = clues.kind === null ? [hotel] : (READERS[clues.kind] ?? []);
  const pattern = readers.map((read) => read(clues)).find(Boolean);
  return pattern ? new RegExp(`^${pattern}$`) : undefined;
}
