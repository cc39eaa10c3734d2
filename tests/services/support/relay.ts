import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between Tessera and one of the test's own services, so that the line can be cut. */
export async function relayTo(address) {
  const target = new URL(address);
  const sockets = new Set();
  let isUp = true;
  const relay = createServer((near) => {
    if (!isUp) return void near.destroy();
    const far = connect(Number(target.port), target.hostname);
    for (const [one, other] of [
      [near, far],
      [far, near],
    ]) {
      sockets.add(one);
      one
        .on('error', () => undefined)
        .on('close', () => other.destroy())
        .pipe(other);
    }
  });
  await once(relay.listen(0, '127.0.0.1'), 'listening');
  function cut() {
    isUp = false;
    for (const socket of sockets) socket.destroy();
  }
  onTestFinished(() => {
    cut();
    relay.close();
  });
  const url = Object.assign(new URL(address), { port: relay.address().port }).href;
  return { url, cut, mend: () => (isUp = true) };
}
