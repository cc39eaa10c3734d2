import { httpMessages, type Endpoint, type ErrorBody, type RequestParts } from './endpoint';

export class ApiError extends Error {
  constructor(
    /** 0 when the server could not be reached. */
    readonly status: number,
    readonly body: ErrorBody,
  ) {
    super(body.errorDesc);
  }
}

/** The stable name of a refusal, such as `auth/wrong-password`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof ApiError ? error.body.code : undefined;
}

export interface CallOptions {
  signal?: AbortSignal;
  /** The bytes for an upload. */
  file?: Blob;
  /** Told how much of the file has gone. Only a browser can say. */
  onProgress?: (fraction: number) => void;
  headers?: Record<string, string>;
}

export type Client = <Input extends RequestParts, Output>(
  endpoint: Endpoint<Input, Output>,
  input: NoInfer<Input>,
  options?: CallOptions,
) => Promise<Output>;

export function urlOf<Input extends RequestParts>(
  { path }: Endpoint<Input>,
  { params = {}, query = {} }: NoInfer<Input>,
): string {
  const search = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined) search.set(name, String(value));
  }
  const filled = path.replace(/:(\w+)/g, (_, name: string) =>
    encodeURIComponent(`${params[name]}`),
  );
  return search.size > 0 ? `${filled}?${search}` : filled;
}

/** The error that a failed call's status and text stand for. */
export function toApiError(status: number, text: string): ApiError {
  try {
    const body: Partial<ErrorBody> = JSON.parse(text);
    return new ApiError(status, { ...body, errorDesc: body.errorDesc ?? httpMessages.unknown });
  } catch {
    return new ApiError(status, { errorDesc: httpMessages.unknown });
  }
}

interface Sending {
  method: string;
  headers: Record<string, string>;
  body?: Blob | string;
  signal?: AbortSignal;
}

/** XMLHttpRequest, since fetch cannot report how much has been sent. */
function sendWithProgress(
  url: string,
  { method, headers, body, signal }: Sending,
  onProgress: (fraction: number) => void,
): Promise<Response> {
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const request = new XMLHttpRequest();
    request.open(method, url);
    for (const [name, value] of Object.entries(headers)) request.setRequestHeader(name, value);
    request.upload.onprogress = ({ loaded, total }) => onProgress(loaded / total);
    request.onload = () => resolve(new Response(request.responseText, { status: request.status }));
    request.onerror = request.onabort = () => reject(signal?.reason);
    signal?.addEventListener('abort', () => request.abort());
    request.send(body);
  });
}

/** Without a token, the browser's session cookie is used. */
export function createClient({ origin = '', token }: { origin?: string; token?: string }): Client {
  return async (endpoint, input, { signal, file, headers, onProgress } = {}) => {
    const json = input.body === undefined ? undefined : JSON.stringify(input.body);
    const url = origin + urlOf(endpoint, input);
    const sending: Sending = {
      method: endpoint.method,
      headers: {
        ...headers,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(json && { 'content-type': 'application/json' }),
        ...(file && { 'content-type': 'application/octet-stream' }),
      },
      body: file ?? json,
      signal,
    };
    const sent = onProgress ? sendWithProgress(url, sending, onProgress) : fetch(url, sending);
    const response = await sent.catch((error: unknown) => {
      throw signal?.aborted ? error : toApiError(0, '');
    });
    if (!response.ok) throw toApiError(response.status, await response.text());
    return response.json();
  };
}
