import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { install } from './prepare.mjs';

install();
// A watched build is not minified, so the next `npm start` must not take it for its own.
rmSync('dist/.stamp', { force: true });
process.env.ROLLUP_WATCH = 'true';
const { watch } = await import('rollup');
const { default: configs } = await import('../rollup.config.mjs');

let server;
let serverChanged = false;
let restarted = Promise.resolve();

async function stopServer() {
  if (server?.exitCode !== null || server.signalCode) return;
  server.kill();
  await once(server, 'exit');
}

async function restartServer() {
  await stopServer();
  const args = ['scripts/tessera.cjs', 'serve', ...process.argv.slice(2)];
  server = spawn(process.execPath, args, { stdio: 'inherit' });
}

const watcher = watch(configs);
watcher.on('event', (event) => {
  if (event.code === 'ERROR') console.error(event.error.message);
  if (event.code === 'BUNDLE_END') {
    console.log(`Built ${event.output[0]} in ${(event.duration / 1000).toFixed(1)} s`);
    serverChanged ||= event.output[0].endsWith('server');
  }
  if (event.code === 'END' && serverChanged) {
    serverChanged = false;
    restarted = restarted.then(restartServer);
  }
  event.result?.close();
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.on(signal, () => Promise.all([watcher.close(), stopServer()]).then(() => process.exit()));
}
