import { createHash } from 'node:crypto';
import { querySchema, withFilters, type Filter, type Query } from 'tessera-esg/registry';
import { can } from '../../../contract/permissions';
import type { Answers } from '../../../contract/query';
import { canNarrow, frameOf, toFilters } from '../../../contract/scope';
import {
  shareMessages as messages,
  type SharedView,
  type Showing,
} from '../../../contract/share-links';
import { editPermission, type View, type ViewChart } from '../../../contract/views';
import type { Actor } from '../../platform/actor';
import { Refusal } from '../../platform/errors';
import { factVersions } from '../../platform/facts';
import type { Services } from '../../platform/services';
import { calendarOf, loadActor } from '../accounts';
import { imagesOf, withAddresses } from '../images';
import { runQueries } from '../query';
import { readyToShow, trustedView } from '../views';
import { queryGuard } from './guard';
import { stateOf } from './links';

/** A link that holds, with its sharer's rights as they stand now. */
export interface Visit {
  sharer: Actor;
  view: View;
  showing: Showing;
  stamp: string;
}

/** Every reason to refuse reads alike, so that a link tells nothing once it has ended. */
export async function admit(services: Services, token: string): Promise<Visit> {
  const { db } = services;
  const ended = new Refusal(messages.ended, 404);
  const link = await db
    .selectFrom('share_links')
    .selectAll()
    .where('token', '=', token)
    .executeTakeFirst();
  if (!link || stateOf(link, services.now()) !== 'active') throw ended;
  const sharer = await loadActor({ db, organisationId: link.organisation_id }, link.account_id);
  const view = sharer && (await trustedView(sharer, link.view_id, link.revision));
  if (!sharer || !view || !can(sharer.roles, editPermission(view))) throw ended;

  const stamp = await stampOf(services, sharer, view, token);
  return { sharer, view, showing: JSON.parse(link.showing), stamp };
}

/** Changes whenever what the view shows may have. */
export async function stampOf(
  services: Services,
  actor: Actor,
  view: View,
  salt: string,
): Promise<string> {
  const state = [
    actor.dataVersion,
    await factVersions(actor),
    actor.restrictions,
    view.revision,
    calendarOf(services, actor),
  ];
  return createHash('sha256')
    .update(JSON.stringify([salt, state]))
    .digest('base64url');
}

/** The view with the link's filters in its charts. Where nobody may filter, it has no filter widgets. */
async function contentOf(services: Services, { sharer, view, showing }: Visit): Promise<View> {
  const ready = await readyToShow(services, sharer, view);
  const filtersFor = ({ query }: ViewChart): Filter[] =>
    toFilters(showing.filters.filter((pick) => canNarrow(query, pick)));
  const viewCharts = ready.viewCharts.map((chart) =>
    frameOf(chart.options).filterSensitive
      ? { ...chart, query: withFilters(chart.query, filtersFor(chart)) }
      : chart,
  );
  const isIdle = ({ chartType }: ViewChart): boolean =>
    !showing.explorable && services.registry.get(chartType)?.picks === true;
  // They are in the charts that follow filters already, so the page gets only their names.
  const named = showing.filters.map(({ label }) => ({ label, filter: { and: [] } }));
  return {
    ...ready,
    viewCharts: viewCharts.filter((chart) => !isIdle(chart)),
    filters: [...ready.filters, ...named],
  };
}

export async function showShared(services: Services, visit: Visit): Promise<SharedView> {
  const { sharer, stamp } = visit;
  const { grouping, dateRange, explorable } = visit.showing;
  const { viewTitle, viewDescription, viewCharts, columns, filters } = await contentOf(
    services,
    visit,
  );
  const images = await imagesOf(services, sharer, viewCharts);
  return {
    ...{ dateRange, grouping, explorable },
    viewTitle,
    viewDescription,
    viewCharts: withAddresses(viewCharts, images ?? {}),
    columns,
    filters,
    filterBy: [],
    organisation: { name: sharer.organisation.name, isSample: sharer.organisation.isSample },
    calendar: calendarOf(services, sharer),
    stamp,
  };
}

export async function answerShared(
  services: Services,
  visit: Visit,
  queries: unknown[],
  signal: AbortSignal,
): Promise<Answers> {
  const { sharer, showing } = visit;
  const content = await contentOf(services, visit);
  const allows = queryGuard(content, showing, calendarOf(services, sharer), services.registry);
  const allowed = queries.filter(
    (query): query is Query => querySchema.isValidSync(query) && allows(query),
  );
  const answers = await runQueries(services, sharer, allowed, signal);
  return queries.map((query) => {
    const answer = answers[allowed.findIndex((each) => each === query)];
    if (!answer) return { error: messages.notThisView };
    // The page would offer to go to the dates that do have data.
    const { result } = answer;
    return result && !showing.explorable ? { result: { ...result, available: undefined } } : answer;
  });
}
