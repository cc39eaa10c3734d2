// @vitest-environment jsdom
import { cleanup, fireEvent, render, screen } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { viewProps } from '../kit/test-cases';
import illustration from './definition';
import View from './View';

afterEach(cleanup);

test('an image that is gone says so', () => {
  const options = { source: 'image', illustrationUrl: '/api/images/7', label: 'Our roof' };
  render(<View {...viewProps(illustration, { options })} />);
  fireEvent.error(screen.getByRole('img', { name: 'Our roof' }));
  expect(screen.getByRole('status').textContent).toBe('The image could not be loaded.');
});

test.each(['https://example.com/a.png', '/api/auth/logout', 'data:image/svg+xml;base64,AAAA'])(
  '%s is not taken as an image',
  (illustrationUrl) => expect(illustration.options.isValidSync({ illustrationUrl })).toBe(false),
);
