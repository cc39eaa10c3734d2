import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openChecker, pageRunning } from '../../widgets/conformance/page';
import { writeFiles } from '../api/support/plugins';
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

async function checkerOf(files) {
  // Inside the project, where its imports resolve.
  await mkdir('.cache', { recursive: true });
  const folder = path.resolve(await mkdtemp('.cache/faulty-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await writeFiles(folder, { 'definition.ts': DEFINITION, ...files });
  const check = await openChecker(browser, folder);
  return (name) => check(name, false);
}

test('a faulty widget fails each check, with the cause and the case', async () => {
  const check = await checkerOf({ 'View.tsx': VIEW });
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

const AWKWARD = 'draws awkward data with its text apart and inside the frame';

test('faults in HTML are found by what is drawn, and what is sound beside them passes', async () => {
  const check = await checkerOf({
    'definition.ts': DEFINITION.replace(
      'dead:',
      "live: boolean().default(false).label('Live'), dead:",
    ),
    'view.css': '.live { font-weight: 600 } .paper { color: #111; background: #fff }',
    'View.tsx': `
      import './view.css';
      export default function View({ data: { main }, options, theme }) {
        return (
          <div className={(options.dead ? 'dead ' : '') + (options.live ? 'live' : '')} style={{ color: theme.text }}>
            <div style={{ color: 'black' }}>Black</div>
            <div className="paper">Paper</div>
            <div style={{ color: theme.surface, background: theme.accent }}>Sound</div>
            <img src="data:image/png;base64,AAAANaNA" width={4} height={4} />
            <div style={{ width: main.rows.length / main.rows.length + '%' }} />
          </div>
        );
      }`,
  });
  expect(await check('follows the theme')).toEqual([
    'typical, dark: "Black" has a contrast of 1.2, and needs 3',
    'typical, dark: "Paper" stands on white',
  ]);
  expect(await check('changes with every option')).toEqual(['dead set to true changes nothing.']);
  expect(await check(AWKWARD)).toEqual([
    'empty in 1 groupings, default size: draws NaN',
    'empty in 1 groupings, smallest, dark, RTL: draws NaN',
  ]);
});

test('a migration must cope with a chart that stored no options', async () => {
  const check = await checkerOf({
    'definition.ts': DEFINITION.replace(
      '(options) => options',
      '({ size }) => ({ dead: size.big })',
    ),
    'stories.ts': 'export const Old = { version: 1, options: { size: { big: true } } };',
    'View.tsx': 'export default () => null;',
  });
  expect(await check('opens options saved by older versions')).toEqual([
    expect.stringMatching(/^version 1 with {}: does not open: TypeError.*'big'/),
  ]);
});

test("React's errors are spelt out", async () => {
  const check = await checkerOf({ 'View.tsx': 'export default ({ size }) => <p>{size}</p>;' });
  const [first] = await check('survives a tiny tile');
  expect(first).toContain('Objects are not valid as a React child');
});

test("a view inherits the app's text size", async () => {
  const page = await pageRunning(browser, '', process.cwd());
  expect(await page.evaluate('getComputedStyle(document.body).font')).toBe('14px / 21px Poppins');
});
