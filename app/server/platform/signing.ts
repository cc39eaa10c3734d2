import { jwtVerify, SignJWT } from 'jose';
import { secret } from './secrets';
import type { Services } from './services';

/** Each purpose has a key of its own, so what is signed for one is worthless for another. */
const keyFor = async ({ db }: Services, purpose: string): Promise<Buffer> =>
  Buffer.from(await secret(db, purpose));

/** Its holder can read the claims, but not change them. Call it outside any transaction. */
export async function sign(
  services: Services,
  purpose: string,
  claims: object,
  lifeSeconds: number,
): Promise<string> {
  return new SignJWT({ ...claims })
    .setProtectedHeader({ alg: 'HS256' })
    .setExpirationTime(Math.floor(services.now().getTime() / 1000) + lifeSeconds)
    .sign(await keyFor(services, purpose));
}

/** The claims, or undefined when the signature was altered or has expired. */
export async function readSigned<Claims>(
  services: Services,
  purpose: string,
  signature: string,
): Promise<Claims | undefined> {
  const rules = { algorithms: ['HS256'], currentDate: services.now() };
  const key = await keyFor(services, purpose);
  return (await jwtVerify<Claims>(signature, key, rules).catch(() => undefined))?.payload;
}
