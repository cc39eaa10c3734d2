import { createHash } from 'node:crypto';

/** For a long random secret, which is past guessing and so needs no slow hash. */
export function digestOf(secret: string): string {
  return createHash('sha256').update(secret).digest('base64url');
}
