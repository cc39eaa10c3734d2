import type { Disclosure } from '../../../../contract/frameworks';
import { answerTo, figureFor, type ReportContent } from '../../../../contract/report-content';
import { isAnswered } from '../../../../contract/report-reading';
import { plain, type Block, type Cell, type Table } from '../model';
import { words } from '../words';
import { isShown, type Sources } from './topics';

/** A line for each requirement that is left out, or required and not answered. */
function omissionsOf(content: ReportContent, { requirements }: Disclosure): string[] {
  return requirements.flatMap(({ uuid, name, rules }) => {
    const isMissing = rules.required && !isAnswered(content, uuid);
    const lack = figureFor(content, uuid) ? words.noData : words.unanswered;
    const reason = answerTo(content, uuid).omission ?? (isMissing ? lack : null);
    if (reason === null) return [];
    return requirements.length > 1 ? `${name}: ${reason}` : reason;
  });
}

function rowOf({ content, anchorOf }: Sources, disclosure: Disclosure): Cell[] {
  const { id, name, requirements } = disclosure;
  if (!requirements.some((one) => isShown(content, one))) return [id, name, '', words.notReported];
  return [id, name, { pageOf: anchorOf(disclosure) }, omissionsOf(content, disclosure).join('\n')];
}

export function indexChapter(sources: Sources): Block[] {
  const { topics, framework } = sources.content;
  const standards = topics.flatMap((topic) => topic.standards);
  const isNumbered = standards.some(({ disclosures }) => disclosures.some(({ id }) => id));
  const first = isNumbered ? 0 : 1;
  const columns: Table['columns'] = [
    { title: words.number, share: 0.12 },
    { title: words.disclosure, share: isNumbered ? 0.47 : 0.37 },
    { title: words.page, share: 0.08, figures: true },
    { title: words.omission, share: isNumbered ? 0.33 : 0.55 },
  ];
  return [
    { kind: 'heading', level: 1, text: words.index(framework.name), anchor: 'index' },
    ...topics.flatMap((topic): Block[] => {
      const rows = topic.standards.flatMap(({ name, disclosures }) => [
        ...(name === topic.name ? [] : [{ cells: ['', name, '', ''].slice(first), strong: true }]),
        ...disclosures.map((one) => ({ cells: rowOf(sources, one).slice(first) })),
      ]);
      return [plain(topic.name, 'caption'), { kind: 'table', columns: columns.slice(first), rows }];
    }),
  ];
}
