import type { Chart } from 'tessera-esg/registry';
import { sameValue, uniqueTitle } from '../../../../contract/suggestions';
import { contentOf } from '../changes';
import type { Draft } from '../draft';
import {
  each,
  settled,
  settledFields,
  type Clash,
  type Decide,
  type Side,
  type Versions,
} from './clash';
import { withMergedLayouts } from './merge-layouts';

export type Choices = Record<string, Side>;

function mergeChart(charts: Versions<Chart>, chartKey: string, decide: Decide): Chart {
  const title = settled(
    each(charts, (chart) => chart.title),
    { chartKey, part: 'title' },
    decide,
  );
  const kinds = each(charts, ({ chartType, version }) => `${chartType} ${version}`);
  if (kinds.mine !== kinds.theirs) {
    // One widget's options and slots mean nothing to another, so they go together.
    const wholes = each(charts, (chart) => ({ ...chart, title, layouts: {} }));
    return {
      ...settled(wholes, { chartKey, part: 'widget' }, decide),
      layouts: charts.mine.layouts,
    };
  }
  const queries = each(charts, ({ query }) => query);
  const options = each(charts, (chart) => chart.options);
  return {
    ...charts.mine,
    title,
    query: settledFields(queries, { chartKey, part: 'query' }, decide),
    options: settledFields(options, { chartKey, part: 'options' }, decide),
  };
}

function mergeCharts(drafts: Versions<Draft>, decide: Decide): Record<string, Chart> {
  const merged: Record<string, Chart> = {};
  for (const chartKey of Object.keys({ ...drafts.theirs.charts, ...drafts.mine.charts })) {
    const charts = each(drafts, (draft) => draft.charts[chartKey]);
    const { base, mine, theirs } = charts;
    let chart = mine ?? theirs;
    if (mine && theirs)
      chart = mergeChart({ base: base ?? theirs, mine, theirs }, chartKey, decide);
    // Being pushed about by a neighbour is no reason to keep a deleted chart.
    else if (base && chart && sameValue(contentOf(base), contentOf(chart))) continue;
    else if (base) chart = charts[decide({ chartKey, part: 'chart' }, charts)];
    if (!chart) continue;
    const taken = Object.values(merged).map(({ title }) => title);
    const isTaken = taken.some((title) => title.toLowerCase() === chart.title.toLowerCase());
    merged[chartKey] = isTaken ? { ...chart, title: uniqueTitle(chart.title, taken) } : chart;
  }
  return merged;
}

/**
 * Joins two people's edits of one view, field by field. Where both changed a field, `choices` says
 * whose stands, and else mine does.
 */
export function merge(
  drafts: Versions<Draft>,
  choices: Choices = {},
): { merged: Draft; clashes: Clash[] } {
  const clashes: Clash[] = [];
  const decide: Decide = (place, { mine, theirs }) => {
    const id = JSON.stringify([place.chartKey, place.part, place.field, theirs]);
    clashes.push({ ...place, id, mine, theirs });
    return choices[id] ?? 'mine';
  };
  const own = each(drafts, ({ charts, revision, ...fields }) => fields);
  const fields = settledFields(own, { part: 'view' }, decide);
  const charts = withMergedLayouts(mergeCharts(drafts, decide), drafts, fields.columns, decide);
  return { merged: { ...fields, charts, revision: drafts.theirs.revision }, clashes };
}
