/** Short runs of bytes are compared and copied by words: a call to Buffer's own costs far more. */
export const WORD = 4;

export const viewOf = (bytes: Buffer): DataView =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);

export function areSame(
  one: DataView,
  at: number,
  other: DataView,
  from: number,
  count: number,
): boolean {
  let done = 0;
  for (; done + WORD <= count; done += WORD) {
    if (one.getInt32(at + done, true) !== other.getInt32(from + done, true)) return false;
  }
  for (; done < count; done++) {
    if (one.getUint8(at + done) !== other.getUint8(from + done)) return false;
  }
  return true;
}
