import { formatRange } from 'tessera-esg/registry';
import { sectionsOf, type Section } from '../../../contract/frameworks';
import { answerTo, figureFor, widgetKey } from '../../../contract/report-content';
import { statedIn } from '../../../contract/report-reading';
import type { Differences, ReportComment } from '../../../contract/report-review';
import { STATE_NAMES, type HistoryEntry } from '../../../contract/reports';
import type { Provenance } from '../data-sets';
import type { Report, Round } from '../reports';
import { DECISIONS, words } from './messages';
import { howToRedo, type RowFile } from './redo';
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
  rowFiles: RowFile[];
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

function figureLines({ round: { content }, rowFiles }: Evidence, section: Section): Cell[][] {
  const { key } = section;
  const [figure, stated] = [figureFor(content, key), statedIn(content, key)];
  if (!figure || !stated) return [];
  const { override, omission } = answerTo(content, key);
  const shown = (value: number | null): Cell => value ?? words.noData;
  const redo = (previous: boolean, value: number | null): Cell[] => {
    const files = rowFiles.filter((one) => one.key === key && one.previous === previous);
    const [how, result] = value === null ? [] : howToRedo(figure, value, files);
    return [files.map(({ path }) => path).join(', '), how, result];
  };
  const now = [
    ...[...namesOf(section), words.thisYear],
    ...(omission ? [null, null] : [shown(stated.value), stated.unit]),
    ...[shown(figure.value), figure.unit, override?.reason, omission, ...redo(false, figure.value)],
    ...[[...figure.gaps, ...figure.notes].join(' '), JSON.stringify(figure.query)],
  ];
  if (omission || !figure.previous || figure.previous.value === null) return [now];
  const earlier = [figure.previous.value, figure.unit];
  const before = [
    ...[...namesOf(section), words.lastYear, ...earlier, ...earlier, null, null],
    ...[...redo(true, figure.previous.value), null, JSON.stringify(figure.previous.query)],
  ];
  return [now, before];
}

/** A line for each file of rows, and for a side that has none. */
function workingLines({ round: { content }, rowFiles }: Evidence, section: Section): Cell[][] {
  const figure = figureFor(content, section.key);
  const own = rowFiles.filter(({ key }) => key === section.key);
  return [...new Set(own.map(({ previous }) => previous))].flatMap((previous) =>
    (figure?.sides ?? []).map(({ title, method, conditions }, side) => {
      const file = own.find((one) => one.previous === previous && one.side === side);
      const part = previous ? undefined : figure?.parts[side];
      return [
        ...[...namesOf(section), previous ? words.lastYear : words.thisYear, title],
        ...(file
          ? [file.sum, file.unit, file.path, file.total]
          : [part?.value, part?.unit, null, 0]),
        ...[method, conditions.join(' ')],
      ];
    }),
  );
}

function breakdownLines({ round: { content } }: Evidence, section: Section): Cell[][] {
  const breakdown = figureFor(content, section.key)?.breakdown;
  return (breakdown?.rows ?? []).map(({ label, value, previous, unit }) => [
    ...[...namesOf(section), breakdown?.title, label],
    ...[value ?? words.noData, previous ?? words.noData, unit],
  ]);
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
      ...[...namesOf(section), use.name, use.set ?? (use.factor && words.ownFactor), use.factor],
      ...[use.activity.value, use.activity.unit, use.tonnes],
    ]),
  );
  return {
    [sheets.about]: about(evidence),
    [sheets.figures]: [headings.figures, ...sections.flatMap((one) => figureLines(evidence, one))],
    [sheets.workings]: [
      headings.workings,
      ...sections.flatMap((one) => workingLines(evidence, one)),
    ],
    [sheets.breakdowns]: [
      headings.breakdowns,
      ...sections.flatMap((one) => breakdownLines(evidence, one)),
    ],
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
