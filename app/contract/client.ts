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

export interface CallOptions {
  signal?: AbortSignal;
  /** The bytes for an upload. */
  file?: Blob;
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

/** Without a token, the browser's session cookie is used. */
export function createClient({ origin = '', token }: { origin?: string; token?: string }): Client {
  return async (endpoint, input, { signal, file, headers } = {}) => {
    const json = input.body === undefined ? undefined : JSON.stringify(input.body);
    const response = await fetch(origin + urlOf(endpoint, input), {
      method: endpoint.method,
      headers: {
        ...headers,
        ...(token && { authorization: `Bearer ${token}` }),
        ...(json && { 'content-type': 'application/json' }),
        ...(file && { 'content-type': 'application/octet-stream' }),
      },
      body: file ?? json,
      signal,
    }).catch((error: unknown) => {
      throw signal?.aborted ? error : toApiError(0, '');
    });
    if (!response.ok) throw toApiError(response.status, await response.text());
    return response.json();
  };
}
