import { existsSync } from 'node:fs';
import path from 'node:path';
import { installWithApt, run } from './run.mjs';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** TESSERA_CHROMIUM, else one on the PATH, else Playwright's own. */
export async function findChromium() {
  const { chromium } = await import('playwright-core');
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  return [process.env.TESSERA_CHROMIUM, ...onPath, chromium.executablePath()].find(
    (file) => file && existsSync(file),
  );
}

export async function installChromium() {
  if ((await findChromium()) || installWithApt(['chromium', 'fonts-noto-core'])) return;
  run(process.execPath, ['node_modules/playwright-core/cli.js', 'install', 'chromium']);
}
