import path from 'node:path';
import { readOidc, readProxies, type OidcConfig } from './config-guards';
import { Refusal } from './errors';

const MIB = 1024 * 1024;

export interface Config {
  dataDir: string;
  /** The built page. */
  webRoot: string;
  /** PostgreSQL. Without it, the database is a SQLite file in the data folder. */
  databaseUrl?: string;
  /** The address that people use, when a proxy stands in front. */
  publicUrl?: string;
  /** The proxies whose X-Forwarded headers are believed. */
  trustedProxies: string[];
  oidc?: OidcConfig;
  /** The mail server. Without it, mail is written to `outbox/` in the data folder. */
  smtpUrl?: string;
  mailFrom: string;
  /** An unknown address and a wrong password answer alike. */
  uniformSignInErrors: boolean;
  demo: boolean;
  logLevel: string;
  /** Largest uploads, in bytes. */
  limits: Record<'csv' | 'workbook' | 'video' | 'podcast' | 'image' | 'logo', number>;
}

export function readConfig(
  env: NodeJS.ProcessEnv,
  given: Pick<Config, 'dataDir' | 'webRoot' | 'demo'>,
): Config {
  const megabytes = (name: string, fallback: number): number => {
    const value = Number(env[name] ?? fallback);
    if (!(value > 0)) throw new Refusal(`${name} must be a number of MiB, not "${env[name]}".`);
    return value * MIB;
  };
  const url = (name: string, scheme: RegExp): string | undefined => {
    const value = env[name] || undefined;
    if (value && !scheme.test(value)) throw new Refusal(`${name} must match ${scheme}.`);
    return value;
  };
  const publicUrl = url('TESSERA_PUBLIC_URL', /^https?:/);
  if (publicUrl && !URL.canParse(publicUrl)) {
    throw new Refusal('TESSERA_PUBLIC_URL must be an address such as https://esg.example.com.');
  }
  const mailFrom = env.TESSERA_MAIL_FROM || 'Tessera <tessera@localhost>';
  if (!/^[^@\r\n]+@[^@\s]+$/.test(mailFrom)) {
    throw new Refusal(`TESSERA_MAIL_FROM must be one email address, not "${mailFrom}".`);
  }
  return {
    ...given,
    dataDir: path.resolve(given.dataDir),
    databaseUrl: url('TESSERA_DATABASE_URL', /^postgres(ql)?:/),
    publicUrl,
    trustedProxies: readProxies(env),
    oidc: readOidc(env),
    smtpUrl: url('TESSERA_SMTP_URL', /^smtps?:\/\/./),
    mailFrom,
    uniformSignInErrors: /^(1|true|yes|on)$/i.test(env.TESSERA_UNIFORM_SIGN_IN_ERRORS ?? ''),
    logLevel: env.TESSERA_LOG_LEVEL ?? 'info',
    limits: {
      csv: megabytes('TESSERA_MAX_CSV_MIB', 1536),
      workbook: megabytes('TESSERA_MAX_WORKBOOK_MIB', 100),
      video: megabytes('TESSERA_MAX_VIDEO_MIB', 1536),
      podcast: megabytes('TESSERA_MAX_PODCAST_MIB', 1024),
      image: megabytes('TESSERA_MAX_IMAGE_MIB', 2),
      logo: megabytes('TESSERA_MAX_LOGO_MIB', 1),
    },
  };
}
