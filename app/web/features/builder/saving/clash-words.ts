import {
  BREAKPOINTS,
  formatRange,
  groupingsOf,
  memberOf,
  optionFields,
  type Chart,
  type Registry,
} from 'tessera-esg/registry';
import type { Fields } from '../../../../contract/query';
import { groupingTitle, measureTitle } from '../../../../contract/suggestions';
import { toPicks } from '../../dashboard';
import type { Draft } from '../draft';
import { messages } from '../messages';
import type { Clash, Side, Versions } from './clash';

const words = messages.clashes;

interface Context {
  drafts: Versions<Draft>;
  registry: Registry;
  fields: Fields | undefined;
}

function plain(value: unknown): string {
  if (value === undefined || value === null || value === '') return words.notSet;
  if (typeof value === 'boolean') return value ? words.on : words.off;
  if (typeof value !== 'object') return String(value);
  return Object.values(value).map(plain).join(', ') || words.notSet;
}

function ofView(draft: Draft, { field }: Clash, value: unknown, fields?: Fields): string {
  const { dateRange, filters, filterBy } = draft;
  if (field === 'dateRange' && Array.isArray(dateRange)) return formatRange(dateRange);
  if (field === 'filters') return plain(filters.map(({ label }) => label));
  if (field === 'filterBy' && fields)
    return plain(filterBy.map((member) => groupingTitle(fields, member)));
  return plain(value);
}

function ofQuery({ query }: Chart, { field }: Clash, value: unknown, fields?: Fields): string {
  if (field === 'filters') return plain(toPicks(query.filters ?? []).map(({ label }) => label));
  if (field === 'measures' && fields)
    return plain(query.measures?.map((measure) => measureTitle(fields, measure)));
  if (field !== 'dimensions' || !fields) return plain(value);
  return plain(
    groupingsOf(query).map((grouping) => {
      const title = groupingTitle(fields, memberOf(grouping));
      return typeof grouping === 'string' ? title : words.top(title, grouping.top);
    }),
  );
}

/** What a clash is about, and what each side made of it. */
export function wordsFor(
  clash: Clash,
  { drafts, registry, fields }: Context,
): Record<'subject' | Side, string> {
  const { chartKey = '', part, field = '' } = clash;
  const known = drafts.mine.charts[chartKey] ?? drafts.theirs.charts[chartKey];
  const widget = registry.get(known?.chartType ?? '');
  const option =
    part === 'options' && widget
      ? optionFields(widget).find(({ name }) => name === field)
      : undefined;
  const breakpoint = BREAKPOINTS.find((each) => part === 'layouts' && each === field);

  function valueOn(side: Side): string {
    const chart = drafts[side].charts[chartKey];
    const box = breakpoint && chart?.layouts[breakpoint];
    if (part === 'view') return ofView(drafts[side], clash, clash[side], fields);
    if (!chart) return words.deleted;
    if (part === 'chart') return words.keptWithEdits;
    if (part === 'widget')
      return words.asWidget(registry.get(chart.chartType)?.title ?? chart.chartType);
    if (part === 'query') return ofQuery(chart, clash, clash[side], fields);
    if (box) return messages.placed(box);
    const value = clash[side] ?? option?.defaultValue;
    return option?.choices.find((choice) => choice.value === value)?.label ?? plain(value);
  }

  const what = breakpoint
    ? words.placeOn(messages.breakpoints[breakpoint])
    : (option?.label ?? words.fields[field || part] ?? field);
  const subject = [known?.title, what].filter(Boolean).join(' · ');
  return { subject, mine: valueOn('mine'), theirs: valueOn('theirs') };
}
