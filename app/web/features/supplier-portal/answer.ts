import { valueIn } from '../../../contract/submission-rules';
import type { Answer, OwnRequest } from '../../../contract/submissions';

/** The form's fields. `values` are in the order of the wanted indicators. */
export type Typed = Omit<Answer, 'figures'> & { values: string[] };

export function typedOf({ draft, indicators }: OwnRequest): Typed {
  const { share, basis, note } = draft;
  return { share, basis, note, values: indicators.map(({ key }) => valueIn(draft, key)) };
}

/** Reads `1,250.5`, and `12,5` from a keypad with no point. `1,250` could be either, so it stays. */
export function decimalIn(typed: string): string {
  const text = typed.replace(/\s/g, '').replace(/^\./, '0.').replace(/\.$/, '');
  if (/^-?[1-9]\d{0,2},\d{3}$/.test(text)) return text;
  if (/^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(text)) return text.replaceAll(',', '');
  return /^-?\d+,\d+$/.test(text) ? text.replace(',', '.') : text;
}

export function answerOf(
  { values, share, basis, note }: Typed,
  { indicators }: OwnRequest,
): Answer {
  return {
    figures: indicators.map(({ key }, at) => ({ key, value: decimalIn(values[at] ?? '') })),
    share: decimalIn(share.replace('%', '')),
    basis: basis.trim(),
    note: note.trim(),
  };
}
