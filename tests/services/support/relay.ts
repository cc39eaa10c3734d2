import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/** Stands between Tessera and one of the test's own services, so that the line can be cut. */
export async function relayTo(address) {
  const target = new URL(address);
  const sockets = new Set();
  let isUp = true;
  let drops = 0;
  let doomed;
  const relay = createServer((near) => {
    if (!isUp) return void near.destroy();
    if (drops > 0 && drops--) return void near.destroy();
    const far = connect(Number(target.port), target.hostname);
    let isDoomed = false;
    near.on('data', (bytes) => {
      isDoomed ||= doomed !== undefined && bytes.includes(doomed.statement);
      if (!isDoomed || !bytes.includes('commit\0')) return;
      far.unpipe(near);
      far.once('data', () => near.destroy()).resume();
      near.once('close', doomed.resolve);
      doomed = undefined;
    });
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
  /** The next transaction with this statement commits, but its line drops before it is told. */
  const loseCommit = (statement) => new Promise((resolve) => (doomed = { statement, resolve }));
  return { url, cut, loseCommit, mend: () => (isUp = true), dropNext: () => drops++ };
}
