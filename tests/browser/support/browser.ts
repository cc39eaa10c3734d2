import { chromium } from 'playwright-core';
import { findChromium } from '../../../scripts/chromium.mjs';

export async function launchBrowser() {
  return chromium.launch({ executablePath: await findChromium(), args: ['--disable-gpu'] });
}
