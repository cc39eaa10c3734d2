import type { Download } from '../../../contract/endpoint';
import type { View } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import type { Services } from '../../platform/services';
import { imagesOf } from '../images';
import { getOpenView } from '../views';
import { isRecord, writeJson, type Json } from './json';
import { withNames } from './names';
import { FORMAT } from './read';

/** All that people made of a view, without what the server keeps about it, such as its revision. */
export function contentOf(
  view: Omit<View, 'viewId' | 'revision' | 'bookmarked' | 'pinned' | 'isDefault'>,
): Json {
  const { page, viewTitle, viewDescription, userGroups, isSupplier } = view;
  const { dateRange, filters, filterBy, columns, viewCharts } = view;
  const details = page
    ? { page }
    : { viewDescription, userGroups: userGroups.toSorted(), isSupplier };
  return { viewTitle, ...details, dateRange, filters, filterBy, columns, viewCharts };
}

export async function exportView(services: Services, actor: Actor, id: number): Promise<Download> {
  const view = await getOpenView(actor, id);
  const named = await withNames(actor, contentOf(view));
  const images = await imagesOf(services, actor, view.viewCharts);
  const stem =
    view.viewTitle
      .toLowerCase()
      .match(/[\p{L}\p{N}]+/gu)
      ?.join('-') ?? 'dashboard';
  return {
    fileName: `${stem}.json`,
    contentType: 'application/json; charset=utf-8',
    content: writeJson({ format: FORMAT, ...(isRecord(named) && named), images }),
  };
}
