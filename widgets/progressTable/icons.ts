import type { ProgressTableOptions } from './definition';

export const ICON_BOX = 20;

/** Each outline, and where its ink starts and ends across its box, for filling part of it. */
export const ICONS: Record<
  ProgressTableOptions['icon'],
  { path: string; from: number; to: number }
> = {
  circle: { path: 'M2 10a8 8 0 1 0 16 0a8 8 0 1 0-16 0z', from: 2, to: 18 },
  person: {
    path: 'M6.2 5a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0zM3 19v-3a6 6 0 0 1 6-6h2a6 6 0 0 1 6 6v3z',
    from: 3,
    to: 17,
  },
  leaf: { path: 'M2 18V12A10 10 0 0 1 12 2h6v6A10 10 0 0 1 8 18z', from: 2, to: 18 },
  drop: {
    path: 'M10 1C7 5 3.5 8.5 3.5 12.5a6.5 6.5 0 0 0 13 0C16.5 8.5 13 5 10 1z',
    from: 3.5,
    to: 16.5,
  },
  bolt: { path: 'M12 1 3 11.5h6L8 19l9-10.5h-6z', from: 3, to: 17 },
};

/** How full each icon of a row is, from 0 to 1. */
export function iconFills(fill: number, count: number): number[] {
  return Array.from({ length: count }, (_, at) => Math.max(0, Math.min(1, fill * count - at)));
}
