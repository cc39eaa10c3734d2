import { sectionsOf, type Section, type Topic } from '../../../../contract/frameworks';
import { INTRODUCTION, type ReportContent } from '../../../../contract/report-content';
import { isAnswered, warningsOf, type Warning } from '../../../../contract/report-reading';
import { words } from './words';

/** The introduction or one requirement: what the screen shows at a time. */
export interface Stop {
  key: string;
  /** With its disclosure's number, where it has one. */
  title: string;
  section?: Section;
  isAnswered: boolean;
  warnings: Warning[];
}

/** The search parameter that names the open stop. Without it, the overview is open. */
export const AT = 'at';

export const linkTo = (key?: string): string => `?${new URLSearchParams(key ? { [AT]: key } : {})}`;

const titleOf = ({ disclosure, requirement }: Section): string =>
  `${disclosure.id} ${requirement.name}`.trim();

export function stopsOf(content: ReportContent): Stop[] {
  const introduction = {
    key: INTRODUCTION,
    title: words.introduction,
    isAnswered: isAnswered(content, INTRODUCTION),
    warnings: warningsOf(content, { key: INTRODUCTION }),
  };
  const sections = sectionsOf(content.topics);
  const titles = sections.map(titleOf);
  // GRI asks 3-3 of every topic.
  const isRepeated = (title: string): boolean => titles.indexOf(title) < titles.lastIndexOf(title);
  const requirements = sections.map((section) => ({
    key: section.key,
    title: titleOf(section) + (isRepeated(titleOf(section)) ? `: ${section.topic.name}` : ''),
    section,
    isAnswered: isAnswered(content, section.key),
    warnings: warningsOf(content, section),
  }));
  return [introduction, ...requirements];
}

export function stopsIn(stops: Stop[], { uuid }: Topic): Stop[] {
  return stops.filter(({ section }) => section?.topic.uuid === uuid);
}

const MANY = 3;

/** The warnings that many stops have word for word, which would bury the rest if each were listed. */
export function commonWarnings(stops: Stop[]): Map<string, Stop[]> {
  const byText = new Map<string, Stop[]>();
  for (const stop of stops) {
    for (const { kind, text } of stop.warnings) {
      if (kind !== 'empty') byText.set(text, [...(byText.get(text) ?? []), stop]);
    }
  }
  return new Map([...byText].filter(([, some]) => some.length >= MANY));
}

/** An optional requirement counts only once it is answered. */
export function completenessOf(stops: Stop[]): { done: number; all: number } {
  const counted = stops.filter(
    (stop) => stop.isAnswered || stop.section?.requirement.rules.required,
  );
  return { done: counted.filter((stop) => stop.isAnswered).length, all: counted.length };
}
