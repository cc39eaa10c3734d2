const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}]/u;

/** A text runs the way of its first letter, as `dir="auto"` has it on the screen. */
export function isRightToLeft(text: string): boolean {
  return RIGHT_TO_LEFT.test(/\p{L}/u.exec(text)?.[0] ?? '');
}

/** Composed, and without the control characters that XML forbids. */
export function printable(text: string): string {
  return text
    .normalize('NFC')
    .replaceAll('\t', ' ')
    .replace(/[^\P{Cc}\n]|\p{Cs}|[\ufffe\uffff]/gu, '');
}

const RTL = String.raw`[\p{sc=Arabic}\p{sc=Hebrew}]`;
const LTR = String.raw`(?!${RTL})\p{L}`;
const RTL_STRETCH = new RegExp(`(${RTL}(?:\\P{L}*?${RTL})*\\p{M}*)`, 'u');
const LTR_STRETCH = new RegExp(`(${LTR}(?:\\P{L}*?${LTR})*[\\p{M}\\d]*)`, 'u');

/** A text cut where its direction changes. What lies between two directions goes with the paragraph. */
export function byDirection(text: string, inRtl: boolean): { text: string; isRtl: boolean }[] {
  return text
    .split(inRtl ? LTR_STRETCH : RTL_STRETCH)
    .map((part, at) => ({ text: part, isRtl: (at % 2 === 0) === inRtl }))
    .filter((part) => part.text !== '');
}
