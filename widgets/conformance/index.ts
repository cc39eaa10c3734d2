import path from 'node:path';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchBrowser } from './browser';
import { CHECK_NAMES } from './names';
import { openChecker, type Checker } from './page';

/** Time-outs only catch a hang. */
const PATIENCE = 600_000;

/**
 * The conformance suite for the widget in a folder, drawn in Chromium. `TESSERA_FULL_TESTS=1` adds
 * more sizes, and every option on every case.
 */
export function describeWidget(folder: string): void {
  const full = Boolean(process.env.TESSERA_FULL_TESTS);
  describe(`the ${path.basename(folder)} widget`, () => {
    let browser: Browser | undefined;
    let check: Checker | undefined;
    beforeAll(async () => {
      browser = await launchBrowser();
      check = await openChecker(browser, path.resolve(folder));
    }, PATIENCE);
    afterAll(() => browser?.close());

    test.each(CHECK_NAMES)(
      '%s',
      async (name) => {
        expect(await check?.(name, full)).toEqual([]);
      },
      PATIENCE,
    );
  });
}
