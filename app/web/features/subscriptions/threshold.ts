/** Commas may only group thousands: `1,5` is refused, and never read as 15. */
export function readThreshold(typed: string): number | undefined {
  const text = typed.trim().replace('−', '-');
  const isNumber = /^-?((\d{1,3}(,\d{3})+|\d+)(\.\d*)?|\.\d+)(e[+-]?\d+)?$/.test(text);
  return isNumber ? Number(text.replaceAll(',', '')) : undefined;
}
