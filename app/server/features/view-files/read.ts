import { BREAKPOINTS, currentOptions, type Registry } from 'tessera-esg/registry';
import { boolean, string, type InferType } from 'yup';
import { isRangeChoice } from '../../../contract/scope';
import { viewFileMessages as messages } from '../../../contract/view-files';
import {
  dashboard,
  PAGE_NAMES,
  view,
  viewDetails,
  viewMessages,
  type ViewChart,
} from '../../../contract/views';
import type { Images } from '../images';
import { nested, onOurGrid } from './flat-form';
import { checked, fault, isRecord, refuseUnknown, type Json } from './json';

/** A change that older releases cannot read raises it. */
export const FORMAT = 1;

const fileSchema = dashboard.concat(viewDetails).shape({
  page: string().oneOf(PAGE_NAMES).nullable().default(null),
  isSupplier: boolean().default(false),
});
export type ViewFile = InferType<typeof fileSchema> & { images: Images };

/** A view as the API answers it is a file too. */
const FILE_FIELDS = ['format', 'images', ...Object.keys(view.fields)];
const CHART_FIELDS = ['key', 'chartType', 'version', 'title', 'query', 'options', 'layouts'];

function checkOptions(chart: ViewChart, path: string, registry: Registry): string[] {
  const widget = registry.get(chart.chartType);
  if (!widget) return [messages.missingWidget(chart.chartType)];
  if (chart.version > widget.version) return [];
  checked(`${path}.options`, () => currentOptions(widget, chart));
  const unused = Object.keys(chart.options).filter((name) => !(name in widget.options.fields));
  return unused.length > 0 && chart.version === widget.version
    ? [messages.unusedOptions(chart.title, unused)]
    : [];
}

function checkPlace({ viewCharts, columns }: ViewFile, chart: ViewChart, path: string): void {
  const earlier = viewCharts.slice(0, viewCharts.indexOf(chart));
  if (earlier.some(({ key }) => key === chart.key))
    throw fault(`${path}.key`, viewMessages.chartKeyTaken);
  if (earlier.some(({ title }) => title.toLowerCase() === chart.title.toLowerCase()))
    throw fault(`${path}.title`, viewMessages.chartTitleTaken);
  refuseUnknown(`${path}.layouts`, chart.layouts, [...BREAKPOINTS]);
  for (const breakpoint of BREAKPOINTS) {
    const box = chart.layouts[breakpoint];
    if (box && box.x + box.w > columns[breakpoint])
      throw fault(
        `${path}.layouts.${breakpoint}`,
        viewMessages.outsideGrid(chart.title, breakpoint),
      );
  }
}

/** Checks a parsed file all through. Every refusal names its field. */
export function readViewFile(
  given: Json,
  registry: Registry,
  warn: (text: string) => void,
): ViewFile {
  if (Number(given.format ?? FORMAT) > FORMAT) throw fault('format', messages.newerFormat);
  refuseUnknown('', given, FILE_FIELDS);
  if (!Array.isArray(given.viewCharts)) throw fault('viewCharts', messages.noCharts);
  const viewCharts = nested(given.viewCharts, registry);
  viewCharts.forEach(
    (chart, at) => isRecord(chart) && refuseUnknown(`viewCharts[${at}]`, chart, CHART_FIELDS),
  );

  // A named range may be spelt as in an address: last-year.
  const dateRange =
    typeof given.dateRange === 'string'
      ? given.dateRange.replace(/(?<=[a-z])-/gi, ' ')
      : given.dateRange;
  const read = checked('', () => fileSchema.validateSync({ ...given, viewCharts, dateRange }));
  if (read.dateRange && !isRangeChoice(read.dateRange)) throw fault('dateRange', messages.noRange);
  const images = Object.entries(isRecord(given.images) ? given.images : {});
  const file = {
    ...onOurGrid(read, given.columns ? read.columns : {}),
    images: Object.fromEntries(images.map(([address, data]) => [address, String(data)])),
  };
  file.viewCharts.forEach((chart, at) => {
    checkPlace(file, chart, `viewCharts[${at}]`);
    checkOptions(chart, `viewCharts[${at}]`, registry).forEach((text) => warn(text));
  });
  return file;
}
