import type { Disclosure, Requirement, Standard, Topic } from '../../../../contract/frameworks';
import {
  answerTo,
  figureFor,
  widgetKey,
  type ReportContent,
} from '../../../../contract/report-content';
import { filledText, isAnswered } from '../../../../contract/report-reading';
import { plain, type Block, type Level } from '../model';
import { words } from '../words';
import { figureBlocks } from './figures';
import { below, richText } from './rich-text';

export interface Sources {
  content: ReportContent;
  /** By `widgetKey`. */
  widgets: Map<string, Block[]>;
  /** Names a part of the framework. Word limits what a bookmark may be called. */
  anchorOf(part: object): string;
}

/** One that is neither required nor answered, and has no figure, is left out. */
export function isShown(content: ReportContent, { uuid, rules }: Requirement): boolean {
  return rules.required || isAnswered(content, uuid) || Boolean(figureFor(content, uuid));
}

/** An answer under a heading of this level. */
export function answerBlocks({ content, widgets }: Sources, key: string, level: Level): Block[] {
  const answer = answerTo(content, key);
  if (answer.omission) {
    return [{ kind: 'callout', label: words.omitted, text: answer.omission, isWarning: false }];
  }
  const files = content.attachments.flatMap((file) => (file.key === key ? file.fileName : []));
  return [
    ...figureBlocks(content, key),
    ...richText(filledText(content, key), level),
    ...answer.widgets.flatMap((placed) => widgets.get(widgetKey(key, placed)) ?? []),
    ...(files.length > 0 ? [plain(words.evidence(files), 'note')] : []),
  ];
}

const same = (one: string, other: string): boolean => one.toLowerCase() === other.toLowerCase();

function disclosureBlocks(sources: Sources, disclosure: Disclosure, level: Level): Block[] {
  const { id, name, requirements } = disclosure;
  const shown = requirements.filter((one) => isShown(sources.content, one));
  if (shown.length === 0) return [];
  const text = `${id} ${name}`.trim();
  return [
    { kind: 'heading', level, text, anchor: sources.anchorOf(disclosure) },
    ...shown.flatMap((requirement): Block[] => {
      // A lone requirement's name only prompts the writer, unless it says what a figure is of.
      const namesFigure = Boolean(requirement.source) && !same(requirement.name, name);
      const isNamed = requirements.length > 1 || namesFigure;
      const answer = answerBlocks(sources, requirement.uuid, isNamed ? below(level) : level);
      return [
        ...(isNamed
          ? [{ kind: 'heading', level: below(level), text: requirement.name } as const]
          : []),
        ...(answer.length > 0 ? answer : [plain(words.unanswered, 'note')]),
      ];
    }),
  ];
}

function standardBlocks(sources: Sources, standard: Standard, topic: Topic): Block[] {
  const isNamed = topic.standards.length > 1 || !same(standard.name, topic.name);
  const blocks = standard.disclosures.flatMap((one) =>
    disclosureBlocks(sources, one, isNamed ? 3 : 2),
  );
  if (!isNamed || blocks.length === 0) return blocks;
  const anchor = sources.anchorOf(standard);
  return [{ kind: 'heading', level: 2, text: standard.name, anchor }, ...blocks];
}

/** Empty if the topic has nothing to show. */
export function topicChapter(sources: Sources, topic: Topic): Block[] {
  const blocks = topic.standards.flatMap((standard) => standardBlocks(sources, standard, topic));
  if (blocks.length === 0) return [];
  return [
    { kind: 'heading', level: 1, text: topic.name, anchor: sources.anchorOf(topic) },
    ...(topic.description ? [plain(topic.description, 'lead')] : []),
    ...blocks,
  ];
}
