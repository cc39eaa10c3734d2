import { formatRange, formatValue, valueParts } from 'tessera-esg/registry';
import { writeDates } from '../../../../contract/scope';
import { isPast, subscriptionWords as words } from '../../../../contract/subscriptions';
import { dashboardLink, MAIL_PARAMETER } from '../../../../contract/views';
import { isRestricted } from '../../../platform/actor';
import type { Scope } from '../../../platform/database';
import type { Services } from '../../../platform/services';
import { loadActor } from '../../accounts';
import { readyToShow } from '../../views';
import { readWatched, type Reading } from '../alerts';
import { chartsInOrder, scopeOf, type Sight } from '../charts';
import { messages } from '../messages';
import { personOf, viewFor } from '../recipients';
import { describe, type Stored } from '../store';
import type { Block, Letter } from './blocks';
import { chartBlocks } from './chart-blocks';

const MOST_LISTED = 50;

function linksTo({ services, view, showing }: Sight): Pick<Letter, 'open' | 'manage'> {
  const url = new URL(dashboardLink(view), services.origin());
  url.searchParams.set('dates', writeDates(showing.dateRange));
  for (const pick of showing.filters) url.searchParams.append('filter', JSON.stringify(pick));
  return {
    open: { text: messages.open, url: url.href },
    manage: { text: messages.manage, url: `${url.href}&${MAIL_PARAMETER}` },
  };
}

type Content = Pick<Letter, 'subject' | 'title' | 'about' | 'paragraphs' | 'blocks' | 'footer'>;

/** Adds what every mail of figures says: whose they are, how they are narrowed, and how to stop it. */
async function framed(sight: Sight, kind: string, content: Content): Promise<Letter> {
  const { actor, view, showing } = sight;
  const { name, isSample } = actor.organisation;
  const owner = (await personOf(actor, actor.accountId)).name;
  const labels = [...view.filters, ...showing.filters].map(({ label }) => label);
  const subject = messages.subject(kind, content.subject);
  return {
    ...content,
    ...linksTo(sight),
    subject: isSample ? messages.sampleSubject(subject) : subject,
    eyebrow: `${kind} · ${name}`,
    about: [
      ...content.about,
      ...(labels.length > 0 ? [messages.filteredBy(labels)] : []),
      ...(isRestricted(actor) ? [messages.limitedTo(owner)] : []),
    ],
    caution: isSample ? messages.sample : undefined,
    footer: `${messages.setUpBy(owner)} ${content.footer}`,
  };
}

export async function summaryLetter(sight: Sight, stored: Stored): Promise<Letter> {
  const { services, actor, view, showing } = sight;
  const blocks: Block[] = [];
  for (const chart of chartsInOrder(await readyToShow(services, actor, view))) {
    blocks.push(...(await chartBlocks(sight, chart)));
  }
  const { dates } = scopeOf(sight).range;
  const range = words.range(showing.dateRange);
  return framed(sight, messages.kinds.summary, {
    subject: `${view.viewTitle}, ${dates ? formatRange(dates) : range}`,
    title: view.viewTitle,
    about: [dates ? messages.within(range, formatRange(dates)) : range],
    paragraphs: blocks.length > 0 ? [] : [messages.noWidgets],
    blocks,
    footer: messages.timetable(describe(stored), actor.organisation.timeZone),
  });
}

function readingsBlock(title: string, { readings, dates }: Reading, unit: string | null): Block {
  const [only, ...more] = readings;
  if (more.length === 0) {
    const value = only?.value ?? null;
    const parts = value === null ? { figure: messages.noData, unit: '' } : valueParts(value, unit);
    return { kind: 'headline', title, ...parts, notes: [dates] };
  }
  const rows = readings.slice(0, MOST_LISTED).map(({ label, value }) => ({
    label,
    cells: [value === null ? messages.noData : formatValue(value, unit)],
  }));
  const notes =
    rows.length < readings.length ? [messages.firstRows(rows.length, readings.length)] : [];
  return { kind: 'table', title, columns: ['', dates], rows, notes };
}

/** About the readings that it is given, which in a test may not have crossed. */
export function alertLetter(sight: Sight, stored: Stored, reading: Reading): Promise<Letter> {
  const { watch } = stored.settings;
  if (!watch || !stored.basis) throw new Error(`Alert ${stored.id} watches nothing.`);
  const { label, unit } = stored.basis;
  const { readings, chartTitle, dates } = reading;
  const limit = words.limit(watch, unit);
  const past = readings.filter(({ value }) => isPast(value, watch));
  const [first, ...more] = watch.part === 'any' ? readings : [];
  const name = first && more.length === 0 ? messages.within(chartTitle, first.label) : label;
  const several = messages.within(chartTitle, messages.several(past.length, limit));
  const crossing = past.length > 1 ? several : messages.is(name, limit);
  const title = past.length > 0 ? crossing : messages.notCrossed(describe(stored));
  return framed(sight, messages.kinds.alert, {
    subject: title,
    title,
    about: [`${sight.view.viewTitle} · ${dates}`],
    paragraphs: [],
    blocks: [readingsBlock(more.length > 0 ? chartTitle : name, reading, unit)],
    footer: messages.once,
  });
}

async function alertAsItStands(sight: Sight, stored: Stored): Promise<Letter | undefined> {
  const { watch } = stored.settings;
  if (!watch || !stored.basis) return undefined;
  const reading = await readWatched(sight, watch, stored.basis);
  const past = reading.readings.filter(({ value }) => isPast(value, watch));
  return alertLetter(sight, stored, past.length > 0 ? { ...reading, readings: past } : reading);
}

export async function testLetter(sight: Sight, stored: Stored): Promise<Letter> {
  const letter = (await alertAsItStands(sight, stored)) ?? (await summaryLetter(sight, stored));
  return { ...letter, subject: messages.test(letter.subject) };
}

/** It holds no figures, so it can go to someone who has just lost the right to them. */
export async function pausedLetter(
  services: Services,
  scope: Scope,
  stored: Stored,
  problem: string,
): Promise<Letter> {
  const { view_id: viewId, settings: showing, title } = stored;
  const actor = await loadActor(scope, stored.account_id);
  const view = viewId === null ? undefined : await viewFor(actor, viewId);
  const owner = (await personOf(scope, stored.account_id)).name;
  const kind = showing.watch ? messages.kinds.alert : messages.kinds.summary;
  const state = viewId === null ? messages.ended(kind) : messages.paused(kind);
  return {
    ...(actor && view && linksTo({ services, actor, view, showing })),
    subject: messages.subject(state, title),
    eyebrow: state,
    title,
    about: [describe(stored)],
    paragraphs: [problem, ...(viewId === null ? [] : [messages.resume(owner)])],
    blocks: [],
    footer: messages.setUpBy(owner),
  };
}
