import { existsSync } from 'node:fs';
import path from 'node:path';
import { chromium, type Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];

/** TESSERA_CHROMIUM, else one on the PATH, else Playwright's own. */
export function launchBrowser(): Promise<Browser> {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => path.join(folder, name)));
  const executablePath = [process.env.TESSERA_CHROMIUM, ...onPath].find(
    (file) => file && existsSync(file),
  );
  return chromium.launch({ executablePath, args: ['--disable-gpu'] });
}
