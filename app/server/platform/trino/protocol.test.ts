import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, onTestFinished, test, vi } from 'vitest';
import { Unavailable } from '../errors';
import { send } from './protocol';

test('a Trino that falls silent is unavailable, and is not asked again', async () => {
  const silence = new AbortController();
  const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValue(silence.signal);
  const server = createServer(() => silence.abort()).listen(0, '127.0.0.1');
  onTestFinished(() => {
    timeout.mockRestore();
    server.closeAllConnections();
    server.close();
  });
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const config = { origin, user: 'tessera', catalog: 'lake', schema: 'tessera' };

  await expect(send(config, '/v1/statement', {})).rejects.toBeInstanceOf(Unavailable);
  expect(timeout.mock.calls).toEqual([[30_000]]);
});
