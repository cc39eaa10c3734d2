/** 32 characters, so each is as likely as the next, and none that is read as another. */
const ALPHABET = 'abcdefghijkmnpqrstuvwxyz23456789';

/** 80 random bits that can be read aloud: `k7pd-w3xa-9mqe-t2hn`. */
export function temporaryPassword(): string {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  const letters = bytes.map((byte) => ALPHABET.charAt(byte % ALPHABET.length)).join('');
  return letters.replace(/.{4}(?!$)/g, '$&-');
}
