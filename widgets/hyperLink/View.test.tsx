// @vitest-environment jsdom
import { cleanup, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { afterEach, expect, test, vi } from 'vitest';
import { viewProps } from '../kit/test-cases';
import hyperLink from './definition';
import View from './View';

afterEach(cleanup);

test('a path opens through the host', async () => {
  const emit = vi.fn();
  render(<View {...viewProps(hyperLink, { emit })} />);
  await userEvent.keyboard('{Tab}{Enter}');
  expect(emit).toHaveBeenCalledExactlyOnceWith({ type: 'navigate', to: '/general/environment' });
});

test('a web address opens in a new tab, and says where', () => {
  render(<View {...viewProps(hyperLink, { options: { link: 'https://example.com/a' } })} />);
  const name = 'View more details (opens example.com in a new tab)';
  expect(screen.getByRole('link', { name })).toMatchObject({
    href: 'https://example.com/a',
    target: '_blank',
    rel: 'noopener noreferrer',
  });
});

test('any other address is refused', () => {
  expect(() => hyperLink.options.validateSync({ link: 'javascript:alert(1)' })).toThrow(
    'must start with https://',
  );
});
