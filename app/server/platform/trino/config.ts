import { unescape } from 'node:querystring';
import type { S3Config } from '../config-guards';
import { Refusal } from '../errors';

export interface TrinoConfig {
  origin: string;
  user: string;
  password?: string;
  catalog: string;
  schema: string;
  /** The bucket and prefix as Trino names them, ending in a slash. */
  location: string;
}

export function readTrino(env: NodeJS.ProcessEnv, s3?: S3Config): TrinoConfig | undefined {
  const given = env.TESSERA_TRINO_URL;
  if (!given) return undefined;
  const url = URL.canParse(given) ? new URL(given) : undefined;
  const [, catalog, schema = 'tessera'] =
    /^\/([\w-]+)(?:\/(\w+))?\/?$/.exec(url?.pathname ?? '') ?? [];
  if (!url || !/^https?:$/.test(url.protocol) || url.search || !catalog) {
    throw new Refusal('TESSERA_TRINO_URL must be like https://USER:PASSWORD@host/catalog.');
  }
  if (url.password && url.protocol !== 'https:') {
    throw new Refusal('TESSERA_TRINO_URL must start with https: to have a password.');
  }
  if (!s3)
    throw new Refusal('TESSERA_TRINO_URL needs TESSERA_S3_URL too: Trino reads that bucket.');
  // Files are picked by their paths, and Trino respells one with other characters.
  if (!/^(\w[\w.-]*\/)*$/.test(s3.prefix)) {
    throw new Refusal(
      'With TESSERA_TRINO_URL, the prefix in TESSERA_S3_URL may have only letters, digits, dots, hyphens and underscores.',
    );
  }
  return {
    origin: url.origin,
    user: unescape(url.username) || 'tessera',
    password: unescape(url.password) || undefined,
    catalog,
    schema,
    location: `s3://${s3.bucket}/${s3.prefix}`,
  };
}
