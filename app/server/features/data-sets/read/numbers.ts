import { findUnit } from 'tessera-esg/registry';
import type { DecimalMark } from '../../../../contract/data-set-mapping';
import { Convention } from './convention';
import { textOf, type Cell } from './table';

export interface Quantity {
  /** Decimal text, so that no digit is lost on the way to the engine. */
  value: string;
  /** From a sign or suffix in the cell, such as `£` or `kWh`. */
  unit?: string;
}

const MISSING =
  /^([-–—.:?]*|#?n\/?a|n\.a\.?|null|nan|none|tb[cd]|unknown|missing|no data|not (available|applicable|reported|known|recorded)\b.*|[£$€] ?-)$/i;
const INTEGER = /^-?\d+$/;
// Three decimals could be a group of thousands, so they take the long way.
const PLAIN_DECIMAL = /^-?\d+\.(\d\d?|\d{4,})$/;
const PARTS =
  /^([-+]?) ?([£$€]|GBP|EUR|USD)? ?([-+]?)([\d.,][\d.,' ’]*)(e[-+]?\d{1,3})?(-?) ?(.*)$/i;
const WITH_POINT = /^([1-9]\d{0,2}(,\d{3})+|[1-9]\d?(,\d\d)+,\d{3}|\d*)(\.\d*)?$/;
const WITH_COMMA = /^([1-9]\d{0,2}(\.\d{3})+|\d*)(,\d+)?$/;

export function isMissing(text: string): boolean {
  return MISSING.test(text);
}

export function readYesNo(text: string): '1' | '0' | undefined {
  if (/^(yes|y|true)$/i.test(text)) return '1';
  return /^(no|n|false)$/i.test(text) ? '0' : undefined;
}

export function readQuantity(cell: Cell, marks: Convention<DecimalMark>): Quantity | undefined {
  if (typeof cell === 'number') return { value: String(cell) };
  if (INTEGER.test(cell)) return { value: cell };
  if (PLAIN_DECIMAL.test(cell)) {
    marks.vote('.');
    return marks.assumed === '.' ? { value: cell } : undefined;
  }

  const text = textOf(cell)
    .replace(/[−–]/, '-')
    .replace(/^'/, '')
    .replace(/[！-～]/g, (wide) => wide.normalize('NFKC'))
    // A statement's credit is money back.
    .replace(/(?<=\d) ?([CD])R$/i, (_, side) => (/c/i.test(side) ? '-' : ''));
  const bracketed = /^([£$€]?) ?\((.+)\)$/.exec(text);
  const match = PARTS.exec(bracketed ? `${bracketed[1]}${bracketed[2]}` : text);
  if (!match) return undefined;
  const [, before, currency, after, written = '', exponent = '', trailing, suffix] = match;
  const signs = [before, after, trailing, bracketed && '-'].filter(Boolean);
  const unit = findUnit(currency ?? suffix ?? '')?.symbol;
  const digits = written.trim().replace(/(?<=\d)[ '’](?=\d{3}(\D|$))/g, '');
  if (signs.length > 1 || (suffix && (currency || !unit)) || !/\d/.test(digits)) return undefined;

  const size = marks.choose(text, [
    ['.', WITH_POINT.test(digits) ? digits.replaceAll(',', '') : undefined],
    [',', WITH_COMMA.test(digits) ? digits.replaceAll('.', '').replace(',', '.') : undefined],
  ]);
  if (size === undefined) return undefined;
  return { value: `${signs[0] === '-' ? '-' : ''}${size}${exponent}`, unit };
}

/** The cell's quantity with whichever decimal mark fits, for telling what a column holds. */
export function anyQuantity(cell: Cell): Quantity | undefined {
  return (
    readQuantity(cell, new Convention<DecimalMark>('.')) ??
    readQuantity(cell, new Convention<DecimalMark>(','))
  );
}
