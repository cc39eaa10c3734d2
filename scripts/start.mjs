import { spawn } from 'node:child_process';
import { build, install } from './prepare.mjs';

install();
build();

const server = spawn(process.execPath, ['scripts/tessera.cjs', 'serve', ...process.argv.slice(2)], {
  stdio: 'inherit',
});
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => server.kill(signal));
server.on('exit', (code) => process.exit(code ?? 1));
