import { Refusal } from '../../../platform/errors';

const BLANK = /^(|[-–—]|#?n\/?a|not (available|published))$/i;
const PLAIN = /^(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i;
const GROUPED = /^[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/;
const DECIMAL_COMMA = /^\d+,\d+$/;
const EITHER = /^[1-9]\d{0,2},\d{3}$/;

/** A cell's number, or null if it is blank. `place` starts the refusal of anything else. */
export function amountOf(
  cell: string | number | undefined,
  place: string,
  largest = 1e9,
): number | null {
  const text = String(cell ?? '').trim();
  if (BLANK.test(text)) return null;
  if (EITHER.test(text)) {
    const [whole, decimal] = [text.replace(',', ''), text.replace(',', '.')];
    throw new Refusal(`${place}: "${text}" could be ${whole} or ${decimal}. Write one of those.`);
  }
  let digits = text;
  if (GROUPED.test(text)) digits = text.replaceAll(',', '');
  else if (DECIMAL_COMMA.test(text)) digits = text.replace(',', '.');
  if (!PLAIN.test(digits) || Number(digits) > largest) {
    const range = `from 0 to ${largest.toLocaleString('en')}`;
    throw new Refusal(`${place}: "${text.slice(0, 60)}" is not a number ${range}.`);
  }
  return Number(digits);
}
