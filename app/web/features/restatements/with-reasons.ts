import type { StoreApi } from 'zustand';
import { ApiError, codeOf, type Client } from '../../../contract/client';
import { NEEDS_REASON, reasonHeaders } from '../../../contract/restatements';

/** A call that waits for the user's reason. Undefined gives it up. */
export interface Waiting {
  question: string;
  answer(reason: string | undefined): void;
}
export type ReasonStore = StoreApi<{ waiting: Waiting[] }>;

/** Whichever screen changes an approved period's data, the user is asked why, and the call is made again. */
export function withReasons(client: Client, store: ReasonStore): Client {
  const ask = (question: string): Promise<string | undefined> =>
    new Promise((resolve) => {
      const answer: Waiting['answer'] = (reason) => {
        store.setState(({ waiting }) => ({ waiting: waiting.slice(1) }));
        resolve(reason);
      };
      store.setState(({ waiting }) => ({ waiting: [...waiting, { question, answer }] }));
    });
  return (endpoint, input, options) =>
    client(endpoint, input, options).catch(async (error: unknown) => {
      const isAsked = error instanceof ApiError && codeOf(error) === NEEDS_REASON;
      const reason = isAsked && (await ask(error.message));
      if (!reason) throw error;
      return client(endpoint, input, { ...options, headers: reasonHeaders(reason) });
    });
}
