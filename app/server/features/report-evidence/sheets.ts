import { formatRange } from 'tessera-esg/registry';
import { sectionsOf, type Section } from '../../../contract/frameworks';
import { answerTo, figureFor, widgetKey, type Figure } from '../../../contract/report-content';
import { amountText, statedIn } from '../../../contract/report-reading';
import type { Differences, ReportComment } from '../../../contract/report-review';
import { STATE_NAMES, type HistoryEntry } from '../../../contract/reports';
import type { Provenance } from '../data-sets';
import type { PinnedRows, Report, Round } from '../reports';
import { DECISIONS, words } from './messages';
import type { Cell, Sheets } from './workbook';

export interface PackedFile {
  path: string;
  sha256: string;
  source?: Partial<Provenance>;
  isWithheld?: boolean;
}

export interface Evidence {
  report: Report;
  round: Round;
  dataSets: Provenance[];
  history: HistoryEntry[];
  comments: ReportComment[];
  differences: Differences;
  /** These two fill as the pack is written. */
  files: PackedFile[];
  rowFiles: (PinnedRows & { path: string; sum?: number })[];
}

const moment = (iso = ''): string => iso.slice(0, 19).replace('T', ' ');
const namesOf = ({ disclosure, requirement }: Section): Cell[] => [
  `${disclosure.id} ${disclosure.name}`.trim(),
  requirement.name,
];

function about({ report, round: { content } }: Evidence): Cell[][] {
  const { about: label } = words;
  const { period, framework } = content;
  return [
    [label.report, content.name],
    [label.organisation, content.organisation],
    [label.period, `${period.label} (${formatRange([period.start, period.end])})`],
    [label.framework, `${framework.fullName}, ${framework.version}`],
    [label.status, STATE_NAMES[report.status]],
    [label.version, String(report.version)],
    [label.pinned, moment(content.pinned?.at)],
    [label.dataVersion, String(content.dataVersion)],
    [],
    ...label.steps.map((step, at) => [at === 0 ? label.howTo : null, step]),
    ...content.method.flatMap(({ heading, paragraphs }) => [
      [],
      ...paragraphs.map((paragraph, at) => [at === 0 ? heading : null, paragraph]),
    ]),
  ];
}

function howToRedo(
  { parts: [above, below] }: Figure,
  { sum, previous }: Evidence['rowFiles'][number],
): string {
  if (sum !== undefined) return words.redo.sum;
  if (!above || !below) return words.redo.other;
  const side = (part: typeof above): string =>
    previous ? part.title : `${part.title} (${amountText(part)})`;
  return words.redo.ratio(side(above), side(below));
}

function figureLines({ round: { content }, rowFiles }: Evidence, section: Section): Cell[][] {
  const { key } = section;
  const [figure, stated] = [figureFor(content, key), statedIn(content, key)];
  if (!figure || !stated) return [];
  const { override, omission } = answerTo(content, key);
  const shown = (value: number | null): Cell => value ?? words.noData;
  const rowsOf = (previous: boolean): Cell[] => {
    const file = rowFiles.find((one) => one.key === key && one.previous === previous);
    return [file?.total ?? 0, file?.path, file && howToRedo(figure, file), file?.sum];
  };
  const now = [
    ...[...namesOf(section), words.thisYear],
    ...(omission ? [null, null] : [shown(stated.value), stated.unit]),
    ...[shown(figure.value), figure.unit, override?.reason, omission, ...rowsOf(false)],
    ...[[...figure.gaps, ...figure.notes].join(' '), JSON.stringify(figure.query)],
  ];
  if (omission || !figure.previous || figure.previous.value === null) return [now];
  const earlier = [figure.previous.value, figure.unit];
  const before = [
    ...[...namesOf(section), words.lastYear, ...earlier, ...earlier, null, null],
    ...[...rowsOf(true), null, JSON.stringify(figure.previous.query)],
  ];
  return [now, before];
}

function chartLines({ round: { content } }: Evidence, nameOf: (key: string) => string): Cell[][] {
  return Object.entries(content.answers).flatMap(([key, { widgets }]) =>
    widgets.flatMap((placed) => {
      const drawn = content.widgets[widgetKey(key, placed)];
      const main = drawn && 'results' in drawn ? drawn.results.main : undefined;
      return (main?.rows ?? []).flatMap(({ at, values, units }) => {
        const labels = main?.groupings.map(({ categories }, by) => categories[at[by] ?? 0]?.label);
        return (main?.measures ?? []).map(({ title, unit }, column) => [
          ...[nameOf(key), placed.chart.title, labels?.join(' · '), title],
          ...[values[column] ?? words.noData, units?.[column] ?? unit],
        ]);
      });
    }),
  );
}

/** Each decision, with the comment of its kind from its round. */
function approvals({ history, comments }: Evidence): Cell[][] {
  let round = 0;
  const left = comments.filter(({ event }) => event);
  return history.flatMap(({ action, date, name }) => {
    if (action === 'submit') round++;
    if (!DECISIONS[action]) return [];
    const at = left.findIndex((one) => one.event === action && one.round === round);
    const [comment] = at < 0 ? [] : left.splice(at, 1);
    return [[moment(date), name, DECISIONS[action], comment?.body]];
  });
}

export function sheetsOf(evidence: Evidence): Sheets {
  const { round, dataSets, files, differences } = evidence;
  const { sheets, headings } = words;
  const sections = sectionsOf(round.content.topics);
  const nameOf = (key: string): string =>
    sections.find((one) => one.key === key)?.requirement.name ?? key;
  const factors = sections.flatMap((section) =>
    (figureFor(round.content, section.key)?.factors ?? []).map((use) => [
      ...[...namesOf(section), use.name, use.set, use.factor],
      ...[use.activity.value, use.activity.unit, use.tonnes],
    ]),
  );
  return {
    [sheets.about]: about(evidence),
    [sheets.figures]: [headings.figures, ...sections.flatMap((one) => figureLines(evidence, one))],
    [sheets.factors]: [headings.factors, ...factors],
    [sheets.charts]: [headings.charts, ...chartLines(evidence, nameOf)],
    [sheets.files]: [
      headings.files,
      ...files.map(({ path, sha256, source, isWithheld }) => [
        ...[path, source?.fileName, source?.uploadedBy, moment(source?.uploadedAt)],
        ...[sha256, isWithheld ? words.withheld : null],
      ]),
    ],
    [sheets.corrections]: [
      headings.corrections,
      ...dataSets.flatMap(({ fileName, corrections }) =>
        corrections.map((one) => [fileName, one.place, one.was, one.value, one.by, moment(one.at)]),
      ),
    ],
    [sheets.approvals]: [headings.approvals, ...approvals(evidence)],
    [sheets.restatements]: [
      headings.restatements,
      ...differences.restatements.map((one) => [moment(one.date), one.by, one.change, one.reason]),
      [],
      headings.differences,
      ...differences.figures.map(({ key, part, pinned, now }) => [
        ...[nameOf(key), part, pinned.value ?? words.noData, pinned.unit],
        ...[now.value ?? words.noData, now.unit],
      ]),
    ],
  };
}
