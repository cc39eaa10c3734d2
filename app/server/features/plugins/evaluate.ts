import { setImmediate as nextTurn } from 'node:timers/promises';
import { runInNewContext } from 'node:vm';
import * as registry from 'tessera-esg/registry';
import * as yup from 'yup';
import { causeOf } from '../../../contract/plugin-definition';
import { LOAD_SECONDS, pluginMessages as messages } from '../../../contract/plugins';

const MODULES = new Map<string, object>([
  ['yup', yup],
  ['tessera-esg/registry', registry],
]);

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
 * Runs a definition's CommonJS build and gives its default export. A context of its own lets it
 * have our yup and registry with no node_modules near, and lets an endless loop be stopped. It
 * guards against accidents only: a plugin is trusted code.
 */
export async function evaluateDefinition(source: string, filename: string): Promise<unknown> {
  const module: { exports?: { default?: unknown } } = { exports: {} };
  const globals = { console, structuredClone, TextDecoder, TextEncoder, URL, URLSearchParams };
  // Left alone, a promise that a plugin rejects while it loads would end the server.
  const rejections: unknown[] = [];
  const onRejection = (reason: unknown): void => void rejections.push(reason);
  process.on('unhandledRejection', onRejection);
  try {
    runInNewContext(
      source,
      { ...globals, module, exports: module.exports, require: hostModule },
      { filename, timeout: LOAD_SECONDS * 1000, microtaskMode: 'afterEvaluate' },
    );
  } catch (error) {
    rejections.push(timedOut(error) ? messages.hung(LOAD_SECONDS) : error);
  }
  await nextTurn();
  process.off('unhandledRejection', onRejection);
  if (rejections.length > 0) throw new Error(messages.failed(filename, causeOf(rejections[0])));
  return module.exports?.default;
}
