import { INTRODUCTION } from '../../../../contract/report-content';
import { COVER } from '../look';
import { plain, type Block, type Entry, type Model } from '../model';
import type { Material } from '../task';
import { words } from '../words';
import { indexChapter } from './content-index';
import { approvalFacts, longDate, methodologyChapter } from './methodology';
import { photoOf } from './pictures';
import { factsTable } from './tables';
import { answerBlocks, topicChapter, type Sources } from './topics';
import { drawWidgets } from './widgets';

/** The contents list the disclosures too, while that keeps them to one page. */
const ENTRIES_ON_A_PAGE = 30;

function contentsOf(chapters: Block[][]): Block[] {
  const entries = chapters
    .flat()
    .flatMap((block): Entry[] =>
      block.kind === 'heading' && block.anchor
        ? [{ ...block, kind: 'entry', anchor: block.anchor }]
        : [],
    );
  return [
    { kind: 'heading', level: 1, text: words.contents },
    ...entries.filter(({ level }) => level < 3 || entries.length <= ENTRIES_ON_A_PAGE),
  ];
}

function coverOf({ content: { period, framework }, standing, today }: Material): Block[] {
  return [
    factsTable([
      [words.period, `${longDate(period.start)} – ${longDate(period.end)}`],
      [words.framework, words.frameworkVersion(framework.fullName, framework.version)],
      ...approvalFacts(standing),
      [words.generated, longDate(today)],
    ]),
    ...(standing.isSample ? [plain(words.sampleNote, 'note')] : []),
  ];
}

export async function compose(
  material: Material,
  onProgress: (done: number) => void,
): Promise<Model> {
  const { content, standing, logo } = material;
  const { name: title, organisation } = content;
  const anchors = new Map<object, string>();
  const sources: Sources = {
    content,
    widgets: await drawWidgets(material, onProgress),
    anchorOf(part) {
      const anchor = anchors.get(part) ?? `part${anchors.size + 1}`;
      anchors.set(part, anchor);
      return anchor;
    },
  };
  const opening = answerBlocks(sources, INTRODUCTION, 1);
  const introduction: Block[] = [
    { kind: 'heading', level: 1, text: words.introduction, anchor: INTRODUCTION },
    ...opening,
  ];
  const chapters = [
    opening.length > 0 ? introduction : [],
    ...content.topics.map((topic) => topicChapter(sources, topic)),
    indexChapter(sources),
    methodologyChapter(material),
  ].filter((blocks) => blocks.length > 0);
  const stamps = [standing.isSample && words.sample, standing.status !== 'approved' && words.draft];
  return {
    title,
    organisation,
    period: content.period.label,
    logo: logo && (await photoOf(logo, COVER.logo, words.logo(organisation))),
    cover: coverOf(material),
    stamp: stamps.filter(Boolean).join(' · '),
    chapters: [contentsOf(chapters), ...chapters],
  };
}
