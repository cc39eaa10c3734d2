import { bindSlots } from 'tessera-esg/registry';
import { can } from '../../../contract/permissions';
import { filledMeasures, hasFigures, onlyFilled, totalOf } from '../../../contract/scope';
import { completeQuery } from '../../../contract/suggestions';
import { OPENS_VIEWS, PAGES, type View } from '../../../contract/views';
import { isRestricted, type Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import type { Services } from '../../platform/services';
import { loadActor } from '../accounts';
import { describeFields, runQuery } from '../query';
import { fromDocument } from './document';
import { findView } from './store';

// A view that runs with its owner's rights while they are away: behind a link, or in a mail.

/**
 * The view as its owner may open it now, or undefined. It follows later saves, but not those of
 * another person who is restricted: they could add a chart to read what only the owner may see.
 */
export async function trustedView(
  owner: Actor,
  id: number,
  since: number,
): Promise<View | undefined> {
  const view = await findView(owner, { id });
  if (!view || !can(owner.roles, view.page ? PAGES[view.page] : OPENS_VIEWS)) return undefined;
  if (view.revision === since) return view;
  const versions = owner.db.selectFrom('view_versions').where('view_id', '=', id);
  const later = await versions
    .select(['revision', 'saved_by'])
    .where('revision', '>=', since)
    .orderBy('revision', 'desc')
    .execute();
  for (const { revision, saved_by } of later) {
    const isOwn = revision === since || saved_by === null || saved_by === owner.accountId;
    const saver = isOwn ? undefined : await loadActor(owner, saved_by);
    if (!isOwn && (!saver || isRestricted(saver))) continue;
    if (revision === view.revision) return view;
    const { document } = await versions
      .select('document')
      .where('revision', '=', revision)
      .executeTakeFirstOrThrow();
    return { ...view, ...fromDocument(document), revision };
  }
  return undefined;
}

/** What the page would do before drawing: find waiting widgets their data, and hide a corporate page's empty ones. */
export async function readyToShow(services: Services, actor: Actor, view: View): Promise<View> {
  const viewCharts = await Promise.all(
    view.viewCharts.map(async (chart) => {
      const widget = services.registry.get(chart.chartType);
      if (!widget?.starter || bindSlots(widget.slots, chart.query).complete) return chart;
      return {
        ...chart,
        query: completeQuery(widget, chart.query, await describeFields(services, actor)),
      };
    }),
  );
  if (!view.page) return { ...view, viewCharts };
  const filled = await Promise.all(
    viewCharts.filter(hasFigures).map(async (chart) => {
      const total = await runQuery(services, actor, totalOf(chart)).catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
        return undefined;
      });
      return [chart.key, filledMeasures(chart, total)] as const;
    }),
  );
  return onlyFilled({ ...view, viewCharts }, Object.fromEntries(filled)).content;
}
