import { readFile } from 'node:fs/promises';
import { defineWidget, dimension, frame, measure } from 'tessera-esg/registry';
import { expect, test } from 'vitest';
import { number, object } from 'yup';
import { currentReference, REFERENCE } from '../scripts/widget-reference.mjs';
import { widgetReference } from './reference';

test('the widget reference is up to date', async () => {
  const isCurrent = (await readFile(REFERENCE, 'utf8')) === (await currentReference());
  expect(isCurrent, 'docs/widget-reference.md is stale: run npm run docs:widgets').toBe(true);
});

test('card options are stated once, and slots and own options under each widget', () => {
  const widget = (type, title) =>
    defineWidget({
      type,
      title,
      version: 1,
      size: { w: 6, h: 6, minW: 4, minH: 4 },
      slots: { value: measure({ max: 3 }), by: dimension({ optional: true, top: 5 }) },
      options: object({ ...frame, gap: number().min(1).max(9).default(2).label('Gap | space') }),
    });
  const text = widgetReference([widget('one', 'One'), widget('two', 'Two')]);
  const times = (part) => text.split(part).length - 1;
  expect(times('| `hideTitle` |')).toBe(1);
  expect(times('| `gap` | Gap \\| space. | 1 to 9 | `2` |')).toBe(2);
  expect(times('| `value` | Show | 1 to 3 measures |')).toBe(2);
  expect(times('| `by` | Group by | An optional grouping, the top 5 and Other |')).toBe(2);
});
