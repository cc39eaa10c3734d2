import {
  coverageText,
  currentOptions,
  emissionNoteTexts,
  formatRange,
  hasValues,
  presented,
  ALL_TIME,
  type QueryResult,
  type WidgetData,
} from 'tessera-esg/registry';
import { builtInWidgets } from '../../../../../widgets';
import { colored, withSeries, type ColorBook } from '../../../../contract/color-book';
import {
  widgetKey,
  type Period,
  type PlacedWidget,
  type ReportContent,
} from '../../../../contract/report-content';
import { readingWords } from '../../../../contract/report-reading';
import { plain, type Block } from '../model';
import type { Material } from '../task';
import { words } from '../words';
import { resultTables } from './widget-tables';

const NO_RESULT: QueryResult = {
  groupings: [],
  measures: [],
  rows: [],
  dateRange: null,
  truncated: false,
};

/** What a reader would otherwise get wrong about the chart. */
function notesOn(result: QueryResult, { start, end }: Period): string[] {
  const { dateRange, truncated, emissions, coverage } = result;
  const isOwnDates = dateRange?.[0] !== start || dateRange[1] !== end;
  return [
    ...(isOwnDates ? [dateRange ? formatRange(dateRange) : ALL_TIME] : []),
    ...(truncated ? [words.truncated] : []),
    ...(emissions ? emissionNoteTexts(emissions) : []),
    ...(coverage ? [coverageText(coverage)] : []),
  ];
}

/** The blocks of every placed widget, by `widgetKey`. A series has one colour throughout. */
export async function drawWidgets(
  { content, images }: Material,
  onProgress: (done: number) => void,
): Promise<Map<string, Block[]>> {
  let book: ColorBook = new Map();

  async function blocksOf(
    { chart }: PlacedWidget,
    found: ReportContent['widgets'][string],
  ): Promise<Block[]> {
    const { title } = chart;
    if ('error' in found) return [plain(readingWords.widget(title, found.error), 'note')];
    // A plugin's view is built for the browser, so here it is not among these.
    const widget = builtInWidgets.find(({ type }) => type === chart.chartType);
    const options = widget ? currentOptions(widget, chart) : chart.options;
    const data: WidgetData = presented({ main: NO_RESULT, ...found.results }, options);
    const { chartBlocks, ornamentBlocks } = await import('./widget-views');
    if (!found.results.main) {
      return widget ? ornamentBlocks(widget, { title, data, options }, images) : [];
    }

    const { main } = data;
    const caption = plain(title, 'caption');
    if (!(widget?.hasContent?.(data) ?? hasValues(main))) {
      return [caption, plain(words.noChartData, 'note')];
    }
    const notes = [...notesOn(main, content.period), widget?.footnote?.(data) ?? []].flat();
    const footnote = notes.length > 0 ? [plain(notes.join(' · '), 'note')] : [];
    // Units of different kinds never share a chart.
    const isMixed = main.measures.some(({ mixedUnits }) => mixedUnits);
    if (!widget || (isMixed && !widget.unitPerRow)) {
      return [caption, ...resultTables(main), ...footnote];
    }
    book = withSeries(book, widget.slots, main);
    const tinted = { ...data, main: colored(book, widget.slots, main) };
    return [caption, ...(await chartBlocks(widget, { title, data: tinted, options })), ...footnote];
  }

  const placed = Object.entries(content.answers).flatMap(([key, { widgets, omission }]) =>
    omission ? [] : widgets.map((one) => [widgetKey(key, one), one] as const),
  );
  const drawn = new Map<string, Block[]>();
  for (const [key, one] of placed) {
    const found = content.widgets[key];
    drawn.set(key, found ? await blocksOf(one, found) : []);
    onProgress(drawn.size / placed.length);
  }
  return drawn;
}
