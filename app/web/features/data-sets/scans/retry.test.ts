import { expect, test } from 'vitest';
import { toApiError } from '../../../../contract/client';
import { retryWhileNotFound } from './retry';

async function attempt(statuses) {
  const waits = [];
  let calls = 0;
  const call = async () => {
    const status = statuses[calls++] ?? 404;
    if (status !== 200) throw toApiError(status, `{"errorDesc":"${status}"}`);
    return 'started';
  };
  const wait = async (milliseconds) => void waits.push(milliseconds);
  const { signal } = new AbortController();
  const outcome = await retryWhileNotFound(call, signal, wait).catch(({ message }) => message);
  return { outcome, calls, waits };
}

test('a 404 is tried again after a wait that doubles', async () => {
  expect(await attempt([404, 404, 200])).toEqual({
    outcome: 'started',
    calls: 3,
    waits: [1000, 2000],
  });
});

test('it gives up after 30 attempts, never waiting more than 30 seconds', async () => {
  const { outcome, calls, waits } = await attempt([]);
  expect([calls, Math.max(...waits)]).toEqual([30, 30_000]);
  expect(outcome).toMatch(/^Max retry attempts reached\./);
});

test('any other error is thrown at once', async () => {
  expect(await attempt([409])).toEqual({ outcome: '409', calls: 1, waits: [] });
});
