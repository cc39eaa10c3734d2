import { execFile } from 'node:child_process';

/** Runs the built `tessera` as the user with this token. */
export const runTessera = (args, token, more = {}) =>
  new Promise((resolve) => {
    const env = { ...process.env, TESSERA_TOKEN: token, ...more };
    execFile(process.execPath, ['scripts/tessera.cjs', ...args], { env }, (error, out, err) =>
      resolve({ code: error?.code ?? 0, out, err }),
    );
  });
