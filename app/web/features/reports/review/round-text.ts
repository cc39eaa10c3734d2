import {
  answerTo,
  figureFor,
  widgetKey,
  type ReportContent,
} from '../../../../contract/report-content';
import {
  amountText,
  filledText,
  statedIn,
  type Changed,
} from '../../../../contract/report-reading';
import { sameValue } from '../../../../contract/suggestions';
import { plainText } from '../reading/plain-text';
import { words as reading } from '../reading/words';
import { words } from './words';

function figureLines(content: ReportContent, key: string): string[] {
  const figure = figureFor(content, key);
  if (!figure) return [];
  return [
    amountText(figure),
    reading.figure.before(amountText({ value: figure.previous?.value ?? null, unit: figure.unit })),
    ...(figure.breakdown?.rows ?? []).map((row) => `${row.label}: ${amountText(row)}`),
  ];
}

/** A line for each figure that a widget shows. */
function shownBy(content: ReportContent, at: string): string[] {
  const answers = content.widgets[at];
  const main = answers && 'results' in answers ? answers.results.main : undefined;
  return (main?.rows ?? []).flatMap((row) => {
    const labels = row.at.map((index, of) => main?.groupings[of]?.categories[index]?.label);
    return (main?.measures ?? []).map(({ title, unit }, of) => {
      const amount = amountText({ value: row.values[of] ?? null, unit: row.units?.[of] ?? unit });
      return `${[...labels, title].join(' · ')}: ${amount}`;
    });
  });
}

const MOST_FIGURES = 12;

/** Each widget's title, with the figures that the other round's copy of it does not show. */
function widgetLines(content: ReportContent, key: string, other: ReportContent): string[] {
  return answerTo(content, key).widgets.flatMap((placed) => {
    const at = widgetKey(key, placed);
    const same = new Set(shownBy(other, at));
    const own = at in other.widgets ? shownBy(content, at).filter((line) => !same.has(line)) : [];
    const more = own.length > MOST_FIGURES ? [words.changes.more(own.length - MOST_FIGURES)] : [];
    return [placed.chart.title, ...own.slice(0, MOST_FIGURES), ...more];
  });
}

function linesOf(
  part: Changed,
  content: ReportContent,
  key: string,
  other: ReportContent,
): string[] {
  const { omission, override } = answerTo(content, key);
  const lines: Record<Changed, () => string[]> = {
    text: () => [plainText(filledText(content, key))],
    figure: () => figureLines(content, key),
    omission: () => [omission ?? ''],
    override: () => (override ? [amountText(override), override.reason] : []),
    widgets: () => widgetLines(content, key, other),
    attachments: () =>
      content.attachments.flatMap((file) => (file.key === key ? file.fileName : [])),
  };
  return lines[part]();
}

/** One part of a section in words, as it was and as it is. */
export function sidesOf(
  part: Changed,
  before: ReportContent,
  now: ReportContent,
  key: string,
): [string, string] {
  return [linesOf(part, before, key, now).join('\n'), linesOf(part, now, key, before).join('\n')];
}

/** A line if the figure that the report states reads differently. */
export function figureChange(before: ReportContent, now: ReportContent, key: string): string[] {
  const [was, is] = [statedIn(before, key), statedIn(now, key)].map(
    (one) => one && amountText(one),
  );
  return was && is && was !== is
    ? [words.changes.settings(words.changes.parts.figure, was, is)]
    : [];
}

/** What changed outside the sections. */
export function settingChanges(before: ReportContent, now: ReportContent): string[] {
  const { name, period, settings, takenOut } = words.changes;
  const gone = before.topics.filter(({ uuid }) => !now.topics.some((topic) => topic.uuid === uuid));
  return [
    ...(before.name === now.name ? [] : [settings(name, before.name, now.name)]),
    ...(sameValue(before.period, now.period)
      ? []
      : [settings(period, before.period.label, now.period.label)]),
    ...(gone.length > 0 ? [takenOut(gone.map((topic) => topic.name).join(', '))] : []),
  ];
}
