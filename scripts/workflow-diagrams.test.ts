import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { currentPage, PAGE } from './workflow-diagrams.mjs';

test('docs/workflows.md draws the machines as they are. If not, run npm run docs:diagrams', async () => {
  const page = await currentPage();
  expect(page).toContain('pending_approval --> approved: approve [by reviewer]');
  expect(readFileSync(PAGE, 'utf8')).toBe(page);
});
