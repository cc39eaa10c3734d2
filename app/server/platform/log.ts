import { unescape } from 'node:querystring';
import type { FastifyServerOptions } from 'fastify';
import type { Config } from './config';

const HIDDEN = '[hidden]';
const SIGNED_TOKEN = /eyJ[\w-]+\.[\w-]+\.[\w-]*/g;
/** What follows these in an address opens something. */
const IN_ADDRESS = /([?&](?:token|invitation|signature|code|state)=|\/(?:shared|embed)\/)[\w.%-]+/g;

function passwordsIn(url = ''): string[] {
  const found = [/\/\/[^:/]*:(.+)@/.exec(url)?.[1], /[?&]pass(?:word)?=([^&]+)/.exec(url)?.[1]];
  return found.flatMap((password) => (password ? [password, unescape(password)] : []));
}

/** Other servers' answers reach the log in errors, and may repeat what they were sent. */
export function withoutSecrets(
  { databaseUrl, smtpUrl, oidc, s3, trino }: Config,
  text: string,
): string {
  const secrets = [...passwordsIn(databaseUrl), ...passwordsIn(smtpUrl)];
  if (oidc) secrets.push(oidc.clientSecret);
  if (s3) secrets.push(s3.credentials.secretAccessKey);
  if (trino?.password) secrets.push(trino.password);
  return secrets
    .reduce((rest, secret) => rest.replaceAll(secret, HIDDEN), text)
    .replace(SIGNED_TOKEN, HIDDEN)
    .replace(IN_ADDRESS, `$1${HIDDEN}`);
}

type LoggedError = { type: string; message: string; stack: string; code?: string; cause?: string };

/** Libraries hang rows, requests and responses on their errors, so only these parts are kept. */
function describeError(error: unknown): LoggedError {
  if (!(error instanceof Error)) return { type: typeof error, message: String(error), stack: '' };
  return {
    type: error.name,
    message: error.message,
    stack: error.stack ?? '',
    ...('code' in error && { code: String(error.code) }),
    ...(error.cause instanceof Error && { cause: error.cause.message }),
  };
}

export function loggerFor(config: Config): FastifyServerOptions['logger'] {
  const hide = (_key: string, value: unknown): unknown =>
    typeof value === 'string' ? withoutSecrets(config, value) : value;
  return {
    level: config.logLevel,
    serializers: { err: describeError },
    hooks: { streamWrite: (line) => `${JSON.stringify(JSON.parse(line), hide)}\n` },
  };
}
