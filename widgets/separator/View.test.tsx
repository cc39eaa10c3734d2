import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { viewProps } from '../kit/test-cases';
import separator from './definition';
import View from './View';

test.each([
  ['', 'end', 'i'],
  ['Water', 'start', 'bdi i'],
  ['Water', 'center', 'i bdi i'],
  ['Water', 'end', 'i bdi'],
])('the label "%s" at the %s leaves the rule as: %s', (label, titleAlignment, parts) => {
  const props = viewProps(separator, { options: { label, titleAlignment } });
  const tags = renderToStaticMarkup(<View {...props} />).match(/(?<=<)(i|bdi)\b/g);
  expect(tags.join(' ')).toBe(parts);
});
