import { existsSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { Browser, Page } from 'playwright-core';
import type { CheckName } from './names';

const WEIGHTS = [400, 500, 600];
const INLINED = Object.fromEntries(
  ['.woff2', '.svg', '.png', '.jpg', '.jpeg', '.webp'].map((ending) => [
    ending,
    'dataurl' as const,
  ]),
);
const HERE = path.dirname(fileURLToPath(import.meta.url));
/** What a view inherits in the app. */
const AS_IN_APP = '*,::before,::after{box-sizing:border-box}body{margin:0;font:14px/1.5 Poppins}';

type Mode = 'production' | 'development';

/** Bundles a script that starts in `folder` and runs it in a blank page that has Poppins. */
export async function pageRunning(
  browser: Browser,
  script: string,
  folder: string,
  mode: Mode = 'production',
): Promise<Page> {
  const fonts = WEIGHTS.map((weight) => `import '@fontsource/poppins/latin-${weight}.css';`);
  const { outputFiles } = await build({
    stdin: { contents: fonts.join('') + script, resolveDir: folder },
    loader: { ...INLINED, '.woff': 'empty' },
    define: { 'process.env.NODE_ENV': JSON.stringify(mode), global: 'globalThis' },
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
  await page.setContent(`<!doctype html><style>${AS_IN_APP}${styles}</style><body>`);
  await page.evaluate(async (weights) => {
    await Promise.all(weights.map((weight) => document.fonts.load(`${weight} 12px Poppins`)));
  }, WEIGHTS);
  await page.evaluate(code ?? '');
  return page;
}

/** A page whose `check(name, full)` runs one check on the widget in a folder. */
function checkingPage(browser: Browser, folder: string, mode: Mode): Promise<Page> {
  const hasStories = existsSync(path.join(folder, 'stories.ts'));
  const script = `
    import widget from './definition';
    import { runCheck } from ${JSON.stringify(path.join(HERE, 'checks'))};
    ${hasStories ? "import * as examples from './stories';" : 'const examples = {};'}
    window.check = (name, full) => runCheck(name, widget, { ...examples }, full);`;
  return pageRunning(browser, script, folder, mode);
}

/** Runs one check, and lists what is wrong. */
export type Checker = (name: CheckName, full: boolean) => Promise<string[]>;

async function checkerIn(browser: Browser, folder: string, mode: Mode): Promise<Checker> {
  const page = await checkingPage(browser, folder, mode);
  const uncaught = new Set<string>();
  page.on('pageerror', ({ message }) => uncaught.add(message));
  return async (name, full) => {
    const problems = await page.evaluate<string[]>(`check(${JSON.stringify(name)}, ${full})`);
    const unreported = [...uncaught].filter(
      (error) => !problems.some((one) => one.includes(error)),
    );
    uncaught.clear();
    return [...problems, ...unreported.map((error) => `Uncaught: ${error}`)];
  };
}

/** React's development build is slow, so it is used only to spell out an error. */
export async function openChecker(browser: Browser, folder: string): Promise<Checker> {
  const quick = await checkerIn(browser, folder, 'production');
  let readable: Checker | undefined;
  return async (name, full) => {
    const problems = await quick(name, full);
    if (!problems.some((problem) => problem.includes('Minified React error'))) return problems;
    readable ??= await checkerIn(browser, folder, 'development');
    const explained = await readable(name, full);
    return explained.length > 0 ? explained : problems;
  };
}
