import type { Query, QueryResult } from 'tessera-esg/registry';
import { httpMessages } from '../../contract/endpoint';
import { MOST_QUERIES, type Answers } from '../../contract/query';

export interface RunQuery {
  (query: Query, signal: AbortSignal): Promise<QueryResult>;
  /** Sends what is waiting, which would otherwise go once the running script has ended. */
  flush(): void;
}

interface Waiting {
  query: Query;
  signal: AbortSignal;
  resolve: (result: QueryResult) => void;
  reject: (error: unknown) => void;
}

/** Sends the queries that one render asks for in one round trip. */
export function createQueryRunner(
  ask: (body: { queries: Query[] }, signal: AbortSignal) => Promise<{ answers: Answers }>,
): RunQuery {
  const queue: Waiting[] = [];

  async function send(batch: Waiting[]): Promise<void> {
    const unwanted = new AbortController();
    const abortIfUnwanted = (): void => {
      if (batch.every(({ signal }) => signal.aborted)) unwanted.abort();
    };
    for (const { signal } of batch) signal.addEventListener('abort', abortIfUnwanted);
    try {
      const body = { queries: batch.map(({ query }) => query) };
      const { answers } = await ask(body, unwanted.signal);
      batch.forEach(({ resolve, reject }, at) => {
        const { result, error = httpMessages.unknown } = answers[at] ?? {};
        if (result) resolve(result);
        else reject(new Error(error));
      });
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
  }

  function flush(): void {
    while (queue.length > 0) void send(queue.splice(0, MOST_QUERIES));
  }

  const run = (query: Query, signal: AbortSignal): Promise<QueryResult> =>
    new Promise((resolve, reject) => {
      if (queue.push({ query, signal, resolve, reject }) === 1) queueMicrotask(flush);
    });
  return Object.assign(run, { flush });
}
