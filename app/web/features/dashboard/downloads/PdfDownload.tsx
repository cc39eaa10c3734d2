import { useQueryClient } from '@tanstack/react-query';
import { useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import {
  ALL_TIME,
  arrangementAt,
  formatRange,
  GRID_GAP,
  inReadingOrder,
  ROW_HEIGHT,
  type Box,
  type Chart,
} from 'tessera-esg/registry';
import { queryApi } from '../../../../contract/query';
import { EVERYONE, frameOf } from '../../../../contract/scope';
import type { Dashboard as Content } from '../../../../contract/views';
import { useAppearance } from '../../../ui/appearance';
import { useServices } from '../../../ui/services';
import {
  dashboardPdf,
  fileName,
  GRID_WIDTH,
  growToFit,
  TALLEST_TILE,
  untilDrawn,
} from '../../export';
import type { Shown } from '../copy';
import { usePresenting } from '../presenting';
import type { Scope } from '../scope';
import { useFields } from '../use-fields';
import { CopiedTile } from './CopiedTile';
import { filterWords } from './filter-words';
import { messages } from './messages';
import { Progress } from './Progress';
import { Stage } from './Stage';
import { useDownload, useLatest, type Made } from './use-download';
import { Words } from './Words';

interface PdfDownloadProps {
  title: string;
  content: Content & { viewDescription?: string | null };
  /** By key, as the reader has changed them. */
  charts: Record<string, Chart>;
  scope: Scope;
  onDone: () => void;
}

function slotOf({ x, w, h }: Box, columns: number): { x: number; width: number; height: number } {
  const pitch = (GRID_WIDTH + GRID_GAP) / columns;
  const height = Math.min(TALLEST_TILE, h * (ROW_HEIGHT + GRID_GAP) - GRID_GAP);
  return { x: x * pitch, width: Math.round(w * pitch - GRID_GAP), height };
}

const LONGEST_DESCRIPTION = 1200;

/** A description as running text, short enough to leave the first page to the charts. */
function plainStart(html: string): string {
  const spaced = html
    .replace(/<\/(p|h2|h3|li|blockquote)>|<br ?\/?>/g, ' $&')
    .replaceAll('<li>', '<li>• ');
  const text = new DOMParser().parseFromString(spaced, 'text/html').body.textContent.trim();
  return text.length > LONGEST_DESCRIPTION ? `${text.slice(0, LONGEST_DESCRIPTION)}…` : text;
}

export default function PdfDownload({
  title,
  content,
  charts,
  scope,
  onDone,
}: PdfDownloadProps): ReactNode {
  const { registry } = useServices();
  const { direction } = useAppearance();
  const { organisation } = usePresenting();
  const cache = useQueryClient();
  const stage = useRef<HTMLDivElement>(null);
  const [shown] = useState(() => new WeakMap<Element, Shown>());
  const [late, setLate] = useState<(string | undefined)[]>([]);
  const [progress, setProgress] = useState({ step: messages.drawing, done: 0.05 });

  const fields = useFields(content.filters, { enabled: scope.picks.size > 0 }).data;
  const dates = scope.range.dates ? formatRange(scope.range.dates) : ALL_TIME;
  const filters = [...scope.picks].flatMap(([tag, picks]) =>
    filterWords(picks, fields).map((words) => (tag === EVERYONE ? words : messages.forSome(words))),
  );
  const tiles = inReadingOrder(
    Object.entries(arrangementAt(charts, 'lg', content.columns)),
  ).flatMap(([key, box]) => {
    const chart = charts[key];
    return chart
      ? [
          {
            key,
            chart,
            box,
            slot: slotOf(box, content.columns.lg),
            widget: registry.get(chart.chartType),
          },
        ]
      : [];
  });
  // A corporate page drops its empty widgets once it knows them, which may be while this waits.
  const latest = useLatest({ tiles, dates });

  async function make(signal: AbortSignal): Promise<Made> {
    const holders = (): HTMLElement[] => [
      ...(stage.current?.querySelectorAll<HTMLElement>('[data-tile]') ?? []),
    ];
    const asking = (): boolean =>
      [queryApi.run, queryApi.fields].some(
        ({ path }) => cache.isFetching({ queryKey: [path] }) > 0,
      );
    const stuck = await untilDrawn(holders, signal, asking);
    flushSync(() => setLate(stuck.map(({ dataset }) => dataset.tile)));
    await growToFit(
      holders().filter(({ dataset }) => !dataset.control),
      signal,
    );

    const header = stage.current?.firstElementChild;
    if (!stage.current || !header) throw new Error(messages.noFigures);
    const cards = new Map(holders().map((card) => [card.dataset.tile, card]));
    const drawn = latest.current.tiles.flatMap(({ key, chart, box, slot, widget }) => {
      const card = cards.get(key);
      if (!card) return [];
      const heading = widget?.frameless === true;
      const framed = !heading && !frameOf(chart.options).hideBorder;
      return [
        {
          title: chart.title,
          box,
          slot,
          heading,
          framed,
          card,
          body: card.querySelector('.host') ?? card,
        },
      ];
    });
    const owner = organisation?.isSample ? messages.sample : organisation?.name;
    const footer = [...(owner ? [owner] : []), title, latest.current.dates];
    const file = await dashboardPdf(
      { title, footer, direction, header, stage: stage.current, tiles: drawn },
      signal,
      (done, pages) =>
        setProgress({ step: messages.writing(done + 1, pages), done: (done + 1) / (pages + 1) }),
    );
    return { file, name: fileName(title, latest.current.dates, 'pdf') };
  }
  useDownload(make, onDone);

  return (
    <>
      <Stage stageRef={stage} shown={shown}>
        <div className="stage-header" style={{ width: GRID_WIDTH }}>
          <h1>
            <bdi>{title}</bdi>
          </h1>
          <b>
            <bdi>{organisation?.name}</bdi>
          </b>
          <div className="muted">
            <Words parts={[dates, ...content.filters.map(({ label }) => label), ...filters]} />
          </div>
          {organisation?.isSample && <bdi className="stage-sample">{messages.sample}</bdi>}
          {content.viewDescription && (
            <p className="stage-description muted" dir="auto">
              {plainStart(content.viewDescription)}
            </p>
          )}
        </div>
        {tiles.map(({ key, chart, slot: { width, height }, widget }) => (
          // A list of choices is no finding, and the header names those that were made.
          <div
            key={key}
            data-tile={key}
            data-control={widget?.picks || undefined}
            style={{ width, height }}
          >
            <CopiedTile
              chart={chart}
              scope={{ ...scope, chartKey: key }}
              late={late.includes(key)}
            />
          </div>
        ))}
      </Stage>
      <Progress format="pdf" {...progress} onCancel={onDone} />
    </>
  );
}
