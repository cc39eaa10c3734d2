import { arrangementAt, BREAKPOINTS, isArranged, type Chart } from 'tessera-esg/registry';
import { sameValue } from '../../../contract/suggestions';
import type { Draft } from './draft';
import { messages } from './messages';

const words = messages.changes;

export function contentOf({ layouts, ...content }: Chart): Omit<Chart, 'layouts'> {
  return content;
}

/** What it takes to get from one draft to another, in words. */
export function changesBetween(before: Draft, after: Draft): string[] {
  const keys = Object.keys({ ...before.charts, ...after.charts });
  const ofCharts = keys.flatMap((key) => {
    const [old, now] = [before.charts[key], after.charts[key]];
    if (!old || !now) return now ? words.added(now.title) : old ? words.removed(old.title) : [];
    return sameValue(contentOf(old), contentOf(now)) ? [] : words.changed(now.title);
  });
  const keptAll = keys.every((key) => before.charts[key] && after.charts[key]);
  const layoutOf = ({ charts, columns }: Draft): unknown[] =>
    BREAKPOINTS.map((each) => isArranged(charts, each) && arrangementAt(charts, each, columns));
  const settingsOf = ({ dateRange, filters, filterBy }: Draft): unknown[] => [
    dateRange,
    filters,
    filterBy,
  ];
  return [
    ...(before.viewTitle === after.viewTitle ? [] : [words.renamed(after.viewTitle)]),
    ...ofCharts,
    ...(keptAll && !sameValue(layoutOf(before), layoutOf(after)) ? [words.rearranged] : []),
    ...(sameValue(settingsOf(before), settingsOf(after)) ? [] : [words.settings]),
  ];
}
