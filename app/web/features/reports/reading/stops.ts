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

export function stopsOf(content: ReportContent): Stop[] {
  const introduction = {
    key: INTRODUCTION,
    title: words.introduction,
    isAnswered: isAnswered(content, INTRODUCTION),
    warnings: [],
  };
  const requirements = sectionsOf(content.topics).map((section) => ({
    key: section.key,
    title: `${section.disclosure.id} ${section.requirement.name}`.trim(),
    section,
    isAnswered: isAnswered(content, section.key),
    warnings: warningsOf(content, section),
  }));
  return [introduction, ...requirements];
}

export function stopsIn(stops: Stop[], { uuid }: Topic): Stop[] {
  return stops.filter(({ section }) => section?.topic.uuid === uuid);
}

/** An optional requirement counts only once it is answered. */
export function completenessOf(stops: Stop[]): { done: number; all: number } {
  const counted = stops.filter(
    (stop) => stop.isAnswered || stop.section?.requirement.rules.required,
  );
  return { done: counted.filter((stop) => stop.isAnswered).length, all: counted.length };
}
