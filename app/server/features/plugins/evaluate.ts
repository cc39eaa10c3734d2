import { setImmediate as nextTurn } from 'node:timers/promises';
import { compileFunction, runInNewContext } from 'node:vm';
import * as registry from 'tessera-esg/registry';
import * as yup from 'yup';
import { causeOf } from '../../../contract/plugin-definition';
import { LOAD_SECONDS, pluginMessages as messages } from '../../../contract/plugins';

const MODULES = new Map<string, object>([
  ['yup', yup],
  ['tessera-esg/registry', registry],
]);

/** What a page lacks, or could end the server with later, is out of a definition's sight. */
const HIDDEN = 'process Buffer fetch setTimeout setInterval setImmediate queueMicrotask'.split(' ');

function hostModule(name: string): object {
  const found = MODULES.get(name);
  if (!found) throw new Error(messages.notOnServer(name));
  return found;
}

const timedOut = (error: unknown): boolean =>
  typeof error === 'object' &&
  error !== null &&
  'code' in error &&
  error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';

/**
 * Runs a definition's CommonJS build and gives its default export. It runs in our realm, since yup
 * knows a plain object by `instanceof`. The limits guard against accidents only: a plugin is
 * trusted code.
 */
export async function evaluateDefinition(source: string, filename: string): Promise<unknown> {
  const module: { exports?: { default?: unknown } } = { exports: {} };
  const hidden = Object.fromEntries(HIDDEN.map((name) => [name, undefined]));
  // Left alone, a promise that a plugin rejects while it loads would end the server.
  const rejections: unknown[] = [];
  const onRejection = (reason: unknown): void => void rejections.push(reason);
  process.on('unhandledRejection', onRejection);
  try {
    const body = compileFunction(source, ['module', 'exports', 'require'], {
      filename,
      contextExtensions: [hidden],
    });
    const run = (): unknown => body(module, module.exports, hostModule);
    // Only a script can be given a time limit, which then covers whatever it calls.
    runInNewContext('run()', { run }, { timeout: LOAD_SECONDS * 1000 });
  } catch (error) {
    rejections.push(timedOut(error) ? messages.hung(LOAD_SECONDS) : error);
  }
  await nextTurn();
  process.off('unhandledRejection', onRejection);
  if (rejections.length > 0) throw new Error(messages.failed(filename, causeOf(rejections[0])));
  return module.exports?.default;
}
