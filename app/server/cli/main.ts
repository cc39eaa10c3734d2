import { fileURLToPath } from 'node:url';
import { messageOf, Unavailable } from '../platform/errors';
import { createTaskRunner } from '../platform/tasks';
import type { Command } from './command';

// Loaded on demand, so that a quick command does not start by loading the server.
const COMMANDS = new Map<string, () => Promise<{ command: Command }>>([
  ['serve', () => import('./serve')],
  ['backup', () => import('./backup')],
  ['restore', () => import('./restore')],
  ['move', () => import('./move')],
  ['check', () => import('./check')],
  ['import', () => import('./import')],
  ['user create', () => import('./user-create')],
  ['user recover', () => import('./user-recover')],
  ['dashboard export', () => import('./dashboard-export')],
  ['dashboard import', () => import('./dashboard-import')],
  ['widget new', () => import('./widget-new')],
  ['widget build', () => import('./widget-build')],
]);

const besideBundle = (name: string): string => fileURLToPath(new URL(name, import.meta.url));
const describe = ({ usage, summary }: Command): string => `  tessera ${usage}\n      ${summary}`;

async function main(words: string[]): Promise<number> {
  const family = [...COMMANDS].filter(([key]) => key.startsWith(`${words[0]} `));
  const length = family.length > 0 ? 2 : 1;
  const name = words.slice(0, length).join(' ') || '--help';
  const args = words.slice(length);
  const load = COMMANDS.get(name);
  if (!load) {
    const listed = family.length > 0 ? family : [...COMMANDS];
    const all = await Promise.all(listed.map(([, each]) => each()));
    const asked = /(^| )(--help|-h|help)$/.test(name) || (family.length > 0 && words.length === 1);
    if (!asked) console.error(`tessera: there is no command "${name}".\n`);
    console.log(`Usage:\n${all.map(({ command }) => describe(command)).join('\n')}`);
    return asked ? 0 : 2;
  }
  const { command } = await load();
  if (args.includes('--help')) {
    console.log(`Usage:\n${describe(command)}`);
    return 0;
  }
  try {
    return await command.run(args, {
      env: process.env,
      runTask: createTaskRunner(besideBundle('worker.js')),
      webRoot: besideBundle('../web'),
      packageRoot: besideBundle('../..'),
    });
  } catch (error) {
    const cause = error instanceof Unavailable ? ` (${messageOf(error.cause)})` : '';
    console.error(`tessera ${name}: ${messageOf(error)}${cause}`);
    return 2;
  }
}

process.exitCode = await main(process.argv.slice(2));
