import { LETTERS, type Standing } from './bands';
import type { EpcOptions } from './definition';
import { messages } from './messages';

type Effort = 'small' | 'medium' | 'large';

// What a measure gains depends on the building, so none is given a number of points.
const MEASURES: Record<EpcOptions['scale'], Record<Effort, string[]>> = {
  commercial: {
    small: ['LED lighting', 'Presence and daylight controls'],
    medium: ['LED lighting', 'Zoned heating controls', 'Roof insulation'],
    large: ['Heat pumps', 'Roof and wall insulation', 'Solar panels'],
  },
  homes: {
    small: ['Loft insulation', 'Heating controls', 'Draught proofing'],
    medium: ['Wall insulation', 'Floor insulation', 'Double glazing'],
    large: ['Wall insulation', 'A new heating system', 'Solar panels'],
  },
};

/** The distances up to which the effort is small, and medium. Home bands are half as wide. */
const EFFORTS = { commercial: [6, 15], homes: [3, 8] };

export function measuresFor({ band, distance }: Standing, scale: EpcOptions['scale']): string[] {
  if (band === 0) return [];
  const [small = 0, medium = 0] = EFFORTS[scale];
  const gap = distance ?? medium;
  return MEASURES[scale][gap <= small ? 'small' : gap <= medium ? 'medium' : 'large'];
}

export function wayUp({ band, distance }: Standing): string {
  const next = LETTERS[band - 1];
  if (!next) return messages.best;
  return distance === undefined ? messages.next(next) : messages.toNext(distance, next);
}
