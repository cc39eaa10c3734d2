import { mixed, number, object, type NumberSchema, type Schema } from 'yup';
import type { Requirement } from './permissions';

/** `employee` is anyone signed in but a supplier. */
export type Access = 'public' | 'signedIn' | 'employee' | Requirement;

export interface RequestParts {
  params?: Record<string, string | number>;
  query?: Record<string, string | number | boolean | undefined>;
  body?: unknown;
}

/**
 * One call of the API. Validation, the permission check, the client and OpenAPI all read this.
 * The built page has neither its schemas nor its summary and example.
 */
export interface Endpoint<Input = RequestParts, Output = unknown, Who extends Access = Access> {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** With `:name` for each of `params`. */
  path: string;
  summary: string;
  access: Who;
  /** An object of `params`, `query` and `body`, as far as the call has them. */
  request: Schema<Input>;
  response: Schema<Output>;
  /** The body is a file's bytes, which the handler streams. */
  upload?: boolean;
  /** An upload that may be sent under the file's own type, as to any signed address. */
  anyContentType?: boolean;
  /** In bytes, for a JSON body that holds a file. An upload with it takes JSON as well. */
  largestJson?: number;
  /** A valid query and body, where the call needs them. For OpenAPI and the access test. */
  example?: Omit<RequestParts, 'params'>;
  /** Limits attempts at this call for each address, and for each value that this gives. */
  attemptsBy?(input: Input, accountId?: number): string | undefined;
  /** A public write that neither reads nor sets the cookie, and so need not come from our page. */
  anyOrigin?: boolean;
  /** It manages the account or makes credentials, so an API token may not call it. */
  inPerson?: boolean;
  /** Failures answer as Cube does: `{ error }`, and 403 for a missing token. */
  cubeErrors?: boolean;
}

export function endpoint<Input extends object, Output, const Who extends Access>(
  declaration: Endpoint<Input, Output, Who>,
): Endpoint<Input, Output, Who> {
  return declaration;
}

/** For a call that takes nothing, or answers with nothing. */
export const nothing = object({});

declare module 'yup' {
  interface CustomSchemaMetadata {
    thing?: string;
  }
}

const LARGEST_ID = 2 ** 31 - 1;

/** An id in a body, which the handler looks for itself. */
export const someId = number().integer().min(1).max(LARGEST_ID);

/** The id of a stored thing. The access test finds a real one by this name. */
export function idOf(thing: string): NumberSchema<number> {
  return someId.required().meta({ thing });
}

export interface Download {
  fileName: string;
  contentType: string;
  content: string | AsyncIterable<Uint8Array | string>;
}

export function isDownload(value: unknown): value is Download {
  return (
    typeof value === 'object' && value !== null && 'contentType' in value && 'content' in value
  );
}

/** The response of a call that answers with a file. */
export const download = mixed(isDownload).required();

/**
 * The page states `ACCOUNT/ORGANISATION` in this header. Its cookie is shared with other tabs, and
 * a sign-in there must not send this tab's work to another organisation.
 */
export const EXPECTED_SESSION = 'x-tessera-session';

export interface ErrorBody {
  errorDesc: string;
  code?: string;
  /** The field at fault, such as `body.viewTitle`. */
  path?: string;
}

export const httpMessages = {
  tokenMissing: 'Authorization token missing',
  tokenInvalid: 'Invalid authorization token',
  forbidden: 'You do not have permission to do this.',
  notForTokens: 'An API token cannot do this. Sign in instead.',
  foreignOrigin: 'This request came from another site.',
  tooManyAttempts: 'Too many attempts. Wait a minute and try again.',
  notBytes: 'Send the file as application/octet-stream.',
  badUploadLink: 'This upload address is not valid, or has expired.',
  otherType: (type: string): string => `This upload address takes only Content-Type ${type}.`,
  overStatedSize: (bytes: number): string => `This upload address takes at most ${bytes} bytes.`,
  noSuchCall: 'There is no such call.',
  stale: 'Someone else changed this after you opened it.',
  notText: (path: string): string => `${path} must be text.`,
  diskFull: 'The server’s disk is full, so this was not saved. Tell whoever runs it.',
  internal: 'Internal server error',
  unknown: 'Something went wrong',
};
