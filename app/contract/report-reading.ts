import { changeBetween, formatNumber, formatValue } from 'tessera-esg/registry';
import type { Section } from './frameworks';
import { answerTo, figureFor, widgetKey, type Amount, type ReportContent } from './report-content';

// How a report reads. The editor, the review, the documents and the evidence all go by these.

export const readingWords = {
  noData: 'no data',
  noComparison: 'no comparison',
  unchanged: 'unchanged',
  up: (percent: string): string => `up ${percent}%`,
  down: (percent: string): string => `down ${percent}%`,
  empty: 'It has no answer, and no reason for leaving it out.',
  override: (calculated: string, reason: string): string =>
    `The figure was typed in, where the data gives ${calculated}. The reason: ${reason}`,
  swing: (change: string, before: string): string =>
    `The figure is ${change} on a year earlier, when it was ${before}.`,
  carried: 'The text was carried forward, and has not been checked for this period.',
  widget: (title: string, reason: string): string => `“${title}” cannot be drawn. ${reason}`,
};

/** A change on a year earlier of this many percent is pointed out to the reviewer. */
export const LARGE_SWING = 25;

/** From here up, decimals claim a precision that no record has. */
const WHOLE_FROM = 100_000;

export function amountText({ value, unit }: Amount): string {
  if (value === null) return readingWords.noData;
  return formatValue(Math.abs(value) >= WHOLE_FROM ? Math.round(value) : value, unit);
}

export function trendText(trend: number | null): string {
  if (trend === null) return readingWords.noComparison;
  if (trend === 0) return readingWords.unchanged;
  return readingWords[trend > 0 ? 'up' : 'down'](
    formatNumber(Math.abs(trend), { decimals: Math.abs(trend) < 0.05 ? undefined : 1 }),
  );
}

export function percentChange(before: number | null, now: number | null): number | null {
  return before === null || now === null ? null : changeBetween(before, now, 'neutral').percent;
}

export interface Stated extends Amount {
  previous: Amount;
  trend: number | null;
  isOverridden: boolean;
}

/** The figure that the report states: the override if there is one. Undefined without a source. */
export function statedIn(content: ReportContent, key: string): Stated | undefined {
  const figure = figureFor(content, key);
  if (!figure) return undefined;
  const { override } = answerTo(content, key);
  const previous = { value: figure.previous?.value ?? null, unit: figure.unit };
  const { value, unit } = override ?? figure;
  const ofOverride = unit === figure.unit ? percentChange(previous.value, value) : null;
  const trend = override ? ofOverride : figure.trend;
  return { value, unit, previous, trend, isOverridden: override !== null };
}

export const PLACEHOLDERS = ['figure', 'previous', 'change', 'period'] as const;

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** An answer's HTML with its placeholders filled in. */
export function filledText(content: ReportContent, key: string): string {
  const stated = statedIn(content, key);
  const words: Record<string, string | undefined> = {
    period: content.period.label,
    figure: stated && amountText(stated),
    previous: stated && amountText(stated.previous),
    change: stated && trendText(stated.trend),
  };
  // Tags are matched only to be skipped: a placeholder in a link's address stays as it is.
  const found = new RegExp(`<[^>]*>|\\{(${PLACEHOLDERS.join('|')})\\}`, 'g');
  return answerTo(content, key).value.replace(found, (whole, name = '') => {
    const text = words[name];
    return text === undefined ? whole : escaped(text);
  });
}

/** It has words, a figure, a chart, or a reason to be left out. */
export function isAnswered(content: ReportContent, key: string): boolean {
  const { value, omission, widgets } = answerTo(content, key);
  const hasFigure = (statedIn(content, key)?.value ?? null) !== null;
  return Boolean(value || omission) || hasFigure || widgets.length > 0;
}

export interface Warning {
  kind: 'empty' | 'override' | 'swing' | 'gap' | 'carried' | 'widget';
  text: string;
}

/** The introduction has no `requirement`. */
export function warningsOf(
  content: ReportContent,
  { key, requirement }: Pick<Section, 'key'> & Partial<Section>,
): Warning[] {
  const { omission, override, carried, widgets } = answerTo(content, key);
  if (omission) return [];
  const [figure, stated] = [figureFor(content, key), statedIn(content, key)];
  const warnings: Warning[] = [];
  const warn = (kind: Warning['kind'], text: string): number => warnings.push({ kind, text });
  if (requirement?.rules.required && !isAnswered(content, key)) warn('empty', readingWords.empty);
  if (override && figure) {
    warn('override', readingWords.override(amountText(figure), override.reason));
  }
  if (stated && Math.abs(stated.trend ?? 0) >= LARGE_SWING) {
    warn('swing', readingWords.swing(trendText(stated.trend), amountText(stated.previous)));
  }
  for (const gap of figure?.gaps ?? []) warn('gap', gap);
  if (carried) warn('carried', readingWords.carried);
  for (const placed of widgets) {
    const drawn = content.widgets[widgetKey(key, placed)];
    if (drawn && 'error' in drawn) {
      warn('widget', readingWords.widget(placed.chart.title, drawn.error));
    }
  }
  return warnings;
}

export type Changed = 'text' | 'figure' | 'omission' | 'override' | 'widgets' | 'attachments';

function partsOf(content: ReportContent, key: string): Record<Changed, unknown> {
  const { value, omission, override, widgets } = answerTo(content, key);
  const figure = figureFor(content, key);
  return {
    text: value,
    figure: figure && [figure.value, figure.unit, figure.previous?.value, figure.breakdown],
    omission,
    override,
    widgets: widgets.map((placed) => [placed, content.widgets[widgetKey(key, placed)]]),
    attachments: content.attachments.filter((file) => file.key === key),
  };
}

/** Which parts of a section differ between two rounds. */
export function changesIn(before: ReportContent, now: ReportContent, key: string): Changed[] {
  const [was, is] = [partsOf(before, key), partsOf(now, key)];
  const parts: Changed[] = ['text', 'figure', 'omission', 'override', 'widgets', 'attachments'];
  return parts.filter((part) => JSON.stringify(was[part]) !== JSON.stringify(is[part]));
}
