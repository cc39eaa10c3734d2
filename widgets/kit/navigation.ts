import { least } from 'd3';
import type { Direction } from 'tessera-esg/registry';

interface Placed {
  column: number;
  row: number;
}

/**
 * The position in `places` that a key leads to, stepping over gaps. Undefined for a key that does
 * not move. Along a single line, every arrow moves.
 */
export function placeAfterKey(
  places: Placed[],
  from: number | undefined,
  key: string,
  direction: Direction,
): number | undefined {
  const forward = direction === 'rtl' ? -1 : 1;
  const moves: Record<string, [keyof Placed, number]> = {
    ArrowRight: ['column', forward],
    ArrowLeft: ['column', -forward],
    ArrowDown: ['row', 1],
    ArrowUp: ['row', -1],
  };
  if (places.length === 0) return undefined;
  if (key === 'Home') return 0;
  if (key === 'End') return places.length - 1;
  const move = moves[key];
  if (!move) return undefined;
  const here = places[from ?? -1];
  if (!here) return 0;
  const crosswise = (axis: keyof Placed): keyof Placed => (axis === 'row' ? 'column' : 'row');
  const [wanted, sign] = move;
  const along = places.some((place) => place[wanted] !== here[wanted]) ? wanted : crosswise(wanted);
  const across = crosswise(along);
  const ahead = (place: Placed): number => (place[along] - here[along]) * sign;
  const aside = (place: Placed): number => Math.abs(place[across] - here[across]);
  const next = least(
    places.filter((place) => ahead(place) > 0),
    (a, b) => aside(a) - aside(b) || ahead(a) - ahead(b),
  );
  return next ? places.indexOf(next) : from;
}
