import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { checkingPage } from '../../widgets/conformance/page';
import { launchBrowser } from './support/browser';

// The suite must fail on each fault that it promises to find.

const DEFINITION = `
  import { defineWidget, dimension, frame, measure } from 'tessera-esg/registry';
  import { boolean, object } from 'yup';
  export default defineWidget({
    type: 'faulty', version: 2, title: 'Faulty', description: 'Has one of every fault',
    size: { w: 8, h: 8, minW: 8, minH: 8 },
    slots: { value: measure(), by: dimension() },
    options: object({ ...frame, dead: boolean().default(false).label('Dead') }),
    migrations: { 1: (options) => options },
    suits: () => 0,
    view: () => import('./View'),
  });`;

const VIEW = `
  export default function View({ data: { main }, size }) {
    const [first] = main.groupings[0].categories;
    const negative = main.rows.some(({ values }) => values[0] < 0);
    return (
      <svg {...size} style={{ display: 'block' }} fill="#5a6963" fontSize={12}>
        <circle r={negative ? Math.sqrt(-1) : 4} />
        <text x={0} y={20}>First</text>
        <text x={10} y={24}>Second</text>
        <text x={size.width - 20} y={50}>Outside</text>
        <foreignObject y={70} width={300} height={60} dangerouslySetInnerHTML={{ __html: first.label }} />
      </svg>
    );
  }`;

let browser;
beforeAll(async () => (browser = await launchBrowser()));
afterAll(() => browser?.close());

test('a faulty widget fails each check, with the cause and the case', async () => {
  // Inside the project, where its imports resolve.
  await mkdir('.cache', { recursive: true });
  const folder = path.resolve(await mkdtemp('.cache/faulty-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFile(path.join(folder, 'definition.ts'), DEFINITION);
  await writeFile(path.join(folder, 'View.tsx'), VIEW);
  const page = await checkingPage(browser, folder);
  const check = (name) => page.evaluate((wanted) => window.check(wanted, false), name);

  expect(await check('draws awkward data with its text apart and inside the frame')).toEqual(
    expect.arrayContaining([
      'typical, default size: "Second" overlaps "First"',
      'typical, default size: "Outside" leaves the frame',
      'negatives in 1 groupings, smallest, dark, RTL: draws NaN',
      expect.stringMatching(/^empty in 1 groupings, default size: throws TypeError/),
    ]),
  );
  expect(await check('changes with every option')).toEqual(['dead set to true changes nothing.']);
  expect(await check('opens options saved by older versions')).toContain(
    'stories.ts has no example with `version: 1`.',
  );
  expect(await check('follows the theme')).toContain('It is #5a6963 in the dark.');
  expect(await check('shows labels as text')).toEqual([
    'markup in labels in 1 groupings: a label became markup.',
  ]);
  expect(await check('shows its unit')).toEqual(['"kgCO2e" is nowhere to be seen.']);
  expect(await check('works by keyboard, with a tooltip and a text alternative')).toEqual([
    'No key or button selects a figure.',
  ]);
});
