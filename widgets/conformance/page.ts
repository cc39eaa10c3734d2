import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';

const WEIGHTS = [400, 500, 600];
const INLINED = Object.fromEntries(
  ['.woff2', '.svg', '.png', '.jpg', '.jpeg', '.webp'].map((ending) => [
    ending,
    'dataurl' as const,
  ]),
);
const HERE = path.dirname(fileURLToPath(import.meta.url));

/** Bundles a script that starts in `folder` and runs it in a blank page that has Poppins. */
export async function pageRunning(browser: Browser, script: string, folder: string): Promise<Page> {
  const fonts = WEIGHTS.map((weight) => `import '@fontsource/poppins/latin-${weight}.css';`);
  const { outputFiles } = await build({
    stdin: { contents: fonts.join('') + script, resolveDir: folder },
    loader: { ...INLINED, '.woff': 'empty' },
    define: { 'process.env.NODE_ENV': '"production"', global: 'globalThis' },
    jsx: 'automatic',
    outdir: 'page',
    bundle: true,
    write: false,
    logLevel: 'silent',
  });
  const [code, styles] = ['.js', '.css'].map(
    (ending) => outputFiles.find((file) => file.path.endsWith(ending))?.text,
  );
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 }, hasTouch: true });
  await page.setContent(
    `<!doctype html><style>${styles}</style><body style="margin:0;font-family:Poppins">`,
  );
  await page.evaluate(async (weights) => {
    await Promise.all(weights.map((weight) => document.fonts.load(`${weight} 12px Poppins`)));
  }, WEIGHTS);
  await page.evaluate(code ?? '');
  return page;
}

/** A page whose `check(name, full)` runs one check on the widget in a folder. */
export function checkingPage(browser: Browser, folder: string): Promise<Page> {
  const hasStories = existsSync(path.join(folder, 'stories.ts'));
  const script = `
    import widget from './definition';
    import { runCheck } from ${JSON.stringify(path.join(HERE, 'checks'))};
    ${hasStories ? "import * as examples from './stories';" : 'const examples = {};'}
    window.check = (name, full) => runCheck(name, widget, { ...examples }, full);`;
  return pageRunning(browser, script, folder);
}
