import { isIP } from 'node:net';
import { unescape } from 'node:querystring';
import { Refusal } from './errors';

/** An OpenID Connect provider, and this installation's registration with it. */
export interface OidcConfig {
  issuer: string;
  clientId: string;
  clientSecret: string;
  /** What people know the provider as. */
  label?: string;
  /** An email counts as verified when the provider does not say either way. */
  trustsEmail: boolean;
}

const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export function isOn(env: NodeJS.ProcessEnv, name: string, usual: boolean): boolean {
  const value = env[name];
  if (!value) return usual;
  if (/^(1|true|yes|on)$/i.test(value)) return true;
  if (/^(0|false|no|off)$/i.test(value)) return false;
  throw new Refusal(`${name} must be on or off, not "${value}".`);
}

export function readOidc(env: NodeJS.ProcessEnv): OidcConfig | undefined {
  const issuer = env.TESSERA_OIDC_ISSUER;
  const clientId = env.TESSERA_OIDC_CLIENT_ID;
  const clientSecret = env.TESSERA_OIDC_CLIENT_SECRET;
  if (!issuer && !clientId && !clientSecret) return undefined;
  if (!issuer || !clientId || !clientSecret) {
    const missing = !issuer ? 'ISSUER' : !clientId ? 'CLIENT_ID' : 'CLIENT_SECRET';
    throw new Refusal(`Single sign-on needs TESSERA_OIDC_${missing} too.`);
  }
  const url = URL.canParse(issuer) ? new URL(issuer) : undefined;
  if (url?.protocol !== 'https:' && !(url?.protocol === 'http:' && LOOPBACK.test(url.hostname))) {
    throw new Refusal('TESSERA_OIDC_ISSUER must be an https: address, or http: on loopback.');
  }
  const trustsEmail = isOn(env, 'TESSERA_OIDC_TRUST_EMAIL', false);
  const label = env.TESSERA_OIDC_LABEL || undefined;
  return { issuer, clientId, clientSecret, label, trustsEmail };
}

function isAddressOrRange(entry: string): boolean {
  const [, address = '', prefix = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(entry) ?? [];
  const version = isIP(address);
  return version > 0 && Number(prefix) >= 1 && Number(prefix) <= (version === 4 ? 32 : 128);
}

/** There is no way to trust everyone, since callers could then choose their own address. */
export function readProxies(env: NodeJS.ProcessEnv): string[] {
  const entries = (env.TESSERA_TRUST_PROXY ?? '').split(/[\s,]+/).filter(Boolean);
  const odd = entries.find((entry) => entry !== 'loopback' && !isAddressOrRange(entry));
  if (odd) {
    throw new Refusal(
      `TESSERA_TRUST_PROXY must list addresses, ranges such as 10.0.0.0/8, or loopback, not "${odd}".`,
    );
  }
  return entries;
}

export interface S3Config {
  endpoint: string;
  region: string;
  credentials: { accessKeyId: string; secretAccessKey: string };
  bucket: string;
  /** Empty, or ending in a slash. */
  prefix: string;
}

/** The keys are always given, so the client never looks for any elsewhere. */
export function readS3({ TESSERA_S3_URL: given }: NodeJS.ProcessEnv): S3Config | undefined {
  if (!given) return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  const [bucket, ...folders] = url?.pathname.split('/').filter(Boolean) ?? [];
  if (!url || !/^https?:$/.test(url.protocol) || !url.username || !url.password || !bucket) {
    throw new Refusal(
      'TESSERA_S3_URL must be like https://KEY:SECRET@host/bucket?region=eu-west-2.',
    );
  }
  return {
    endpoint: url.origin,
    region: url.searchParams.get('region') ?? 'us-east-1',
    credentials: { accessKeyId: unescape(url.username), secretAccessKey: unescape(url.password) },
    bucket,
    prefix: folders.map((folder) => `${unescape(folder)}/`).join(''),
  };
}
