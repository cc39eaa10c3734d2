import { findUnit } from 'tessera-esg/registry';

export const DEFAULT_CURRENCY = 'GBP';

/** An ISO 4217 code, unless it would be read as another unit, as KGS is as kilograms. */
export function isCurrency(code: string): boolean {
  const isListed = Intl.supportedValuesOf('currency').includes(code);
  return isListed && (findUnit(code)?.symbol ?? code) === code;
}
