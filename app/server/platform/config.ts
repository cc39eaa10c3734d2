import path from 'node:path';
import {
  isOn,
  readOidc,
  readProxies,
  readS3,
  type OidcConfig,
  type S3Config,
} from './config-guards';
import { Refusal } from './errors';
import { readTrino, type TrinoConfig } from './trino/config';

const MIB = 1024 * 1024;
const LOG_LEVELS = ['silent', 'fatal', 'error', 'warn', 'info', 'debug', 'trace'];
/** Timers overflow past this. */
const LONGEST_MS = 2 ** 31 - 1;

export interface Config {
  dataDir: string;
  /** The built page. */
  webRoot: string;
  /** PostgreSQL. Without it, the database is a SQLite file in the data folder. */
  databaseUrl?: string;
  /** Without it, files are kept in the data folder. */
  s3?: S3Config;
  /** Without it, each server's DuckDB holds the records. */
  trino?: TrinoConfig;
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
  /** `/metrics` is served only with it. */
  metricsToken?: string;
  /** How long one statement of a query may run. */
  queryMs: number;
  /** Whether large data sets are added up beforehand. Answers are the same either way. */
  rollUps: boolean;
  /** How long reading a file or writing a report's documents may take. */
  jobMs: number;
  /** How long a stop waits for the requests in hand. */
  stopMs: number;
  /** Largest uploads, in bytes. */
  limits: Record<'csv' | 'workbook' | 'video' | 'podcast' | 'image' | 'logo', number>;
}

export function readConfig(
  env: NodeJS.ProcessEnv,
  given: Pick<Config, 'dataDir' | 'webRoot' | 'demo'>,
): Config {
  const amount = (name: string, fallback: number, unit: string): number => {
    const value = Number(env[name] ?? fallback);
    if (!(value > 0)) throw new Refusal(`${name} must be a number of ${unit}, not "${env[name]}".`);
    return value;
  };
  const megabytes = (name: string, fallback: number): number => amount(name, fallback, 'MiB') * MIB;
  const seconds = (name: string, fallback: number): number =>
    Math.min(Math.ceil(amount(name, fallback, 'seconds') * 1000), LONGEST_MS);
  const url = (name: string, scheme: RegExp, example: string): string | undefined => {
    const value = env[name] || undefined;
    if (value && !scheme.test(value)) throw new Refusal(`${name} must be like ${example}.`);
    return value;
  };
  const publicUrl = url('TESSERA_PUBLIC_URL', /^https?:/, 'https://esg.example.com');
  if (publicUrl && !URL.canParse(publicUrl)) {
    throw new Refusal('TESSERA_PUBLIC_URL must be an address such as https://esg.example.com.');
  }
  const mailFrom = env.TESSERA_MAIL_FROM || 'Tessera <tessera@localhost>';
  if (!/^[^@\r\n]+@[^@\s]+$/.test(mailFrom)) {
    throw new Refusal(`TESSERA_MAIL_FROM must be one email address, not "${mailFrom}".`);
  }
  const logLevel = env.TESSERA_LOG_LEVEL?.toLowerCase() || 'info';
  if (!LOG_LEVELS.includes(logLevel)) {
    throw new Refusal(
      `TESSERA_LOG_LEVEL must be one of ${LOG_LEVELS.join(', ')}, not "${logLevel}".`,
    );
  }
  const s3 = readS3(env);
  return {
    ...given,
    s3,
    trino: readTrino(env, s3),
    dataDir: path.resolve(given.dataDir),
    databaseUrl: url(
      'TESSERA_DATABASE_URL',
      /^postgres(ql)?:/,
      'postgres://USER:PASSWORD@host/database',
    ),
    publicUrl,
    trustedProxies: readProxies(env),
    oidc: readOidc(env),
    smtpUrl: url('TESSERA_SMTP_URL', /^smtps?:\/\/./, 'smtps://USER:PASSWORD@host'),
    mailFrom,
    uniformSignInErrors: isOn(env, 'TESSERA_UNIFORM_SIGN_IN_ERRORS', false),
    logLevel,
    metricsToken: env.TESSERA_METRICS_TOKEN || undefined,
    queryMs: seconds('TESSERA_QUERY_SECONDS', 120),
    rollUps: isOn(env, 'TESSERA_ROLL_UPS', true),
    jobMs: seconds('TESSERA_JOB_SECONDS', 3600),
    stopMs: seconds('TESSERA_STOP_SECONDS', 8),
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
