import { expect, test } from 'vitest';
import { accountsApi } from '../../contract/accounts';
import { urlOf } from '../../contract/client';
import { INSIGHT_NAMES, insightLink } from '../../contract/insights';
import { viewsApi } from '../../contract/views';
import { paths } from '../ui/paths';
import { SESSION_URL, viewUrlAt } from './address';

test('the early script asks what the screen at that address would', () => {
  expect(SESSION_URL).toBe(accountsApi.userInfo.path);
  for (const list of [paths.bookmarks, paths.supplierViews])
    expect(viewUrlAt(`${list}/42`)).toBe(urlOf(viewsApi.get, { params: { id: 42 } }));
  const shipped = [
    [paths.home, 'dashboard'],
    [paths.partnersDashboard, 'partners'],
    ['/general/social', 'social'],
    ...INSIGHT_NAMES.map((page) => [insightLink(page), page] as const),
  ] as const;
  for (const [path, page] of shipped)
    expect(viewUrlAt(path)).toBe(urlOf(viewsApi.page, { params: { page } }));
});

test('it asks nothing on any other screen', () => {
  const fixed = Object.values(paths).filter((path) => typeof path === 'string');
  expect(fixed.filter(viewUrlAt)).toEqual([paths.home, paths.partnersDashboard]);
  for (const path of ['/', `${paths.bookmarks}/0`, `${paths.bookmarks}/1/..`, `${paths.embed}/1`])
    expect(viewUrlAt(path)).toBeUndefined();
});
