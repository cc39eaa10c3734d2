import { currencySign, unitOf } from 'tessera-esg/registry';
import type { Calculation } from '../../../contract/frameworks';
import { words } from './messages';

const MILLION = 1_000_000;

/** Drops the last binary digits that a product or a quotient leaves. */
export const tidy = (value: number): number => Number(value.toPrecision(15));

/** How many of `to` make one of `from`, if they convert. A rate converts side by side. */
export function scaleBetween(from: string | null, to: string | null): number | undefined {
  if (from === to) return 1;
  if (from === null || to === null) return undefined;
  const [own, wanted] = [from.split('/').map(unitOf), to.split('/').map(unitOf)];
  const isAlike =
    own.length === wanted.length && own.every((one, at) => one.kind === wanted[at]?.kind);
  if (!isAlike) return undefined;
  const [above = 1, below = 1] = own.map(({ size }, at) => Number(size) / Number(wanted[at]?.size));
  return above / below;
}

/** How the engine's values become the report's. */
export interface Stating {
  unit: string | null;
  /** What a ratio is multiplied by. */
  times: number;
  /** Null for a value whose unit does not convert. */
  of(value: number | null | undefined, unit: string | null | undefined): number | null;
}

function stating(base: string | null, unit: string | null, times: number): Stating {
  return {
    unit,
    times,
    of(value = null, from = null) {
      const scale = (scaleBetween(from, base) ?? NaN) * times;
      if (value === null || Number.isNaN(scale)) return null;
      return scale === 1 ? value : tidy(value * scale);
    },
  };
}

/** `found` is the unit that the engine answered in. */
export function statingOf(
  { unit, per }: Calculation,
  found: string | null,
  isRatio: boolean,
): Stating {
  if (!isRatio) return stating(unit ?? found, unit ?? found, 1);
  // The engine gives no percentage of counts whose units differ, as leavers and `people` may.
  if (unit === '%') return stating(found, unit, found === '%' ? 1 : 100);
  const [above = '', below = ''] = found?.split('/') ?? [];
  const times = below ? (per ?? (currencySign(below) ? MILLION : 1)) : 1;
  return stating(found, unit ?? (times === 1 ? found : words.per(above, times, below)), times);
}
