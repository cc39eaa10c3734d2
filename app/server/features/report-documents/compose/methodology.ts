import { formatDate, type TextTable } from 'tessera-esg/registry';
import { sectionsOf } from '../../../../contract/frameworks';
import { answerTo, figureFor, type ReportContent } from '../../../../contract/report-content';
import { amountText } from '../../../../contract/report-reading';
import { STATE_NAMES } from '../../../../contract/reports';
import { plain, type Block, type Heading } from '../model';
import type { Signature, Standing } from '../standing';
import type { Material } from '../task';
import { words } from '../words';
import { factsTable, tablesOf } from './tables';

const heading = (text: string): Heading => ({ kind: 'heading', level: 2, text });

export const longDate = (day: string): string => formatDate(day, 'd MMMM yyyy');

export function approvalFacts(standing: Standing): [string, string | undefined][] {
  const signed = (by?: Signature): string | undefined =>
    by && words.signed(by.name, longDate(by.day));
  return [
    [words.status, STATE_NAMES[standing.status]],
    [words.version, standing.version > 1 ? String(standing.version) : undefined],
    [words.submitted, signed(standing.submitted)],
    [words.approved, signed(standing.approved)],
  ];
}

function tableSection(title: string, table: TextTable): Block[] {
  return table.rows.length > 0 ? [heading(title), ...tablesOf(table)] : [];
}

function figureSections(content: ReportContent): Block[] {
  const stated = sectionsOf(content.topics).flatMap(({ key, requirement }) => {
    const [figure, { omission, override }] = [figureFor(content, key), answerTo(content, key)];
    return figure && !omission ? [{ name: requirement.name, figure, override }] : [];
  });
  const factors = stated
    .flatMap(({ figure }) => figure.factors)
    .flatMap(({ name, factor, set }) =>
      factor ? [[name ?? '', factor, set ?? words.ownFactor]] : [],
    );
  return [
    ...tableSection(words.factors, {
      columns: [words.activity, words.factor, words.source].map((title) => ({ title })),
      rows: [...new Map(factors.map((row) => [row.join(), row])).values()],
    }),
    ...tableSection(words.overrides, {
      columns: [
        { title: words.requirement },
        { title: words.stated, figures: true },
        { title: words.calculated, figures: true },
        { title: words.reason },
      ],
      rows: stated.flatMap(({ name, figure, override }) =>
        override ? [[name, amountText(override), amountText(figure), override.reason]] : [],
      ),
    }),
  ];
}

export function methodologyChapter({ content, standing }: Material): Block[] {
  const { method, dataVersion, pinned } = content;
  return [
    { kind: 'heading', level: 1, text: words.methodology, anchor: 'methodology' },
    ...method.flatMap((part) => [
      heading(part.heading),
      ...part.paragraphs.map((one) => plain(one)),
    ]),
    ...figureSections(content),
    heading(words.record),
    factsTable([
      [
        words.dataVersion,
        pinned ? words.pinned(dataVersion, pinned.round) : words.live(dataVersion),
      ],
      ...approvalFacts(standing),
    ]),
  ];
}
