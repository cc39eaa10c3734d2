import { useContext, useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { ALL_TIME, formatRange, type Chart, type Filter } from 'tessera-esg/registry';
import { useServices } from '../../../ui/services';
import type { Size } from '../../../ui/use-size';
import {
  csvFile,
  exactTable,
  fileName,
  growToFit,
  pngFile,
  sheetOf,
  svgFile,
  untilDrawn,
  xlsxFile,
} from '../../export';
import { FixedFiltersContext, isPicture, type Format, type Shown } from '../copy';
import { toPicks } from '../to-picks';
import { usePresenting } from '../presenting';
import type { Scope } from '../scope';
import { useFields } from '../use-fields';
import { CopiedTile } from './CopiedTile';
import { filterWords, isApplied } from './filter-words';
import { messages } from './messages';
import { Progress } from './Progress';
import { Stage } from './Stage';
import { useDownload, useLatest, type Made } from './use-download';
import { Words } from './Words';

interface WidgetDownloadProps {
  format: Format;
  chart: Chart;
  scope: Scope;
  /** Those of its query, with the dashboard's among them. */
  filters: Filter[];
  /** Of its card on screen. */
  size: Size;
  onDone: () => void;
}

/** Most files are ready before this, and a dialog would only flash. */
const PROGRESS_AFTER_MS = 700;
const LEAST_WIDTH = 340;

export default function WidgetDownload({
  format,
  chart,
  scope,
  filters,
  size,
  onDone,
}: WidgetDownloadProps): ReactNode {
  const { notices } = useServices();
  const { organisation } = usePresenting();
  const stage = useRef<HTMLDivElement>(null);
  const holder = useRef<HTMLDivElement>(null);
  const [shown] = useState(() => new WeakMap<Element, Shown>());
  const [caption, setCaption] = useState<string[]>([]);
  const [slow, setSlow] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setSlow(true), PROGRESS_AFTER_MS);
    return () => clearTimeout(timer);
  }, []);

  const fixed = useContext(FixedFiltersContext);
  const picks = [
    ...(fixed ? [] : toPicks(scope.fixed)),
    ...[...scope.picks.values()].flat().filter((pick) => isApplied(pick, filters)),
  ];
  const fields = useFields(fixed ?? [], { enabled: picks.length > 0 });
  const latest = useLatest({
    naming: fields.isLoading,
    words: [...(fixed ?? []).map(({ label }) => label), ...filterWords(picks, fields.data)],
  });
  // A picture has a title even where the card hides it. A table has no button to split it with.
  const copied = useMemo(
    () => ({
      ...chart,
      options: {
        ...chart.options,
        hideTitle: false,
        ...(!isPicture(format) && { splitByUnit: true }),
      },
    }),
    [chart, format],
  );

  async function make(signal: AbortSignal): Promise<Made> {
    const [sheet, card] = [stage.current?.firstElementChild, holder.current];
    if (!sheet || !card) throw new Error(messages.noFigures);
    const late = await untilDrawn(
      () => [card],
      signal,
      () => latest.current.naming,
    );
    const problem =
      late.length > 0 ? messages.tooSlow : card.querySelector('[role=alert] p')?.textContent;
    if (problem) throw new Error(problem);

    const hosts = [...card.querySelectorAll('.host')].flatMap((host) => shown.get(host) ?? []);
    const main = hosts[0]?.data.main;
    const dates = main?.dateRange ? formatRange(main.dateRange) : ALL_TIME;
    const asksData = Boolean(
      main?.measures.length ||
      main?.groupings.length ||
      Object.keys(hosts[0]?.data ?? {}).length > 1,
    );
    const about = asksData
      ? [dates, ...latest.current.words, ...(organisation?.isSample ? [messages.sample] : [])]
      : [];
    const name = fileName(chart.title, asksData ? dates : '', format);
    if (isPicture(format)) {
      flushSync(() => setCaption(about));
      await growToFit([card], signal);
      return { name, file: await (format === 'png' ? pngFile : svgFile)(sheet, chart.title) };
    }

    const tables = hosts.flatMap(({ data, table }) =>
      table ? [exactTable(data.main, table())] : [],
    );
    const figures = sheetOf(tables);
    if (figures.rows.length === 0) throw new Error(messages.noFigures);
    const cut = hosts.some(({ data }) => data.main.truncated) && chart.query.limit === undefined;
    if (cut) notices.error(messages.truncated);
    const notes = [...card.querySelectorAll('.host-footnote')].map((note) => note.textContent);
    return {
      name,
      file: await (format === 'csv'
        ? csvFile(figures)
        : xlsxFile(figures, [chart.title, ...about, ...new Set(notes)])),
    };
  }
  useDownload(make, onDone);

  return (
    <>
      <Stage stageRef={stage} shown={shown}>
        <div className="stage-sheet">
          <div
            ref={holder}
            style={{
              width: Math.max(LEAST_WIDTH, Math.round(size.width)),
              height: Math.round(size.height),
            }}
          >
            <CopiedTile chart={copied} scope={scope} />
          </div>
          {caption.length > 0 && (
            <div className="stage-words">
              <Words parts={caption} />
            </div>
          )}
        </div>
      </Stage>
      {slow && <Progress format={format} step={messages.drawingOne} onCancel={onDone} />}
    </>
  );
}
