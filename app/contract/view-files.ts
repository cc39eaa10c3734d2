import { array, object, string, type InferType } from 'yup';
import { download, endpoint, idOf } from './endpoint';
import { READS_FIGURES } from './permissions';
import { EDITS_DASHBOARDS, OPENS_VIEWS, view } from './views';

export const LARGEST_VIEW_FILE = 32 * 2 ** 20;
/** The code of the 409 that asks whether to replace a dashboard or keep both. */
export const VIEW_EXISTS = 'view/exists';

export const viewFileMessages = {
  tooLarge: (mebibytes: number): string => `A dashboard file may be up to ${mebibytes} MiB.`,
  notJson: (place: string): string => `This is not a dashboard file: its JSON breaks ${place}.`,
  at: (line: number, column: number): string => `at line ${line}, column ${column}`,
  noRange: 'It must be a range such as "ytd" or "Last year", or two dates such as "2024-03-31".',
  noCharts: 'It must be a list of charts.',
  notObject:
    'This is not a dashboard file: it must hold one object, with viewTitle and viewCharts.',
  newerFormat: 'This file was written by a newer version of Tessera.',
  unknownField: 'There is no such field.',
  noImage: 'It must be a PNG or JPEG as a base64 data address.',
  exists: (title: string): string => `There is a dashboard called "${title}" already.`,
  pageExists: (title: string): string => `This file holds the corporate dashboard "${title}".`,
  missingWidget: (type: string): string =>
    `The "${type}" widget is not installed, so it shows a placeholder.`,
  unusedOptions: (title: string, names: string[]): string =>
    `"${title}" has no use for these options: ${names.join(', ')}.`,
  missingIndicator: (name: string): string =>
    `There is no indicator called "${name}" here. Its widgets fill once it is uploaded.`,
  missingDataSet: (name: string): string =>
    `There is no data set called "${name}" here, so what is filtered to it shows nothing.`,
  liftedLimit: (name: string): string =>
    `It was limited to the data set "${name}", which is not here. It shows all of your data instead.`,
};

const imported = object({
  perspective: view,
  outcome: string()
    .oneOf(['created', 'replaced', 'unchanged'] as const)
    .required(),
  /** What was imported, but will not look as it did where the file came from. */
  warnings: array(string().required()).required(),
});
export type Imported = InferType<typeof imported>;

const existing = string().oneOf(['replace', 'keep'] as const);
/** What to do when the dashboard is here already. Left out, that answers 409. */
export type Existing = InferType<typeof existing>;

export const viewFilesApi = {
  export: endpoint({
    method: 'GET',
    path: '/api/insights-views/:id/export',
    summary: 'A view as a JSON file, the same bytes for as long as the view is the same.',
    access: [...new Set([...OPENS_VIEWS, ...READS_FIGURES])],
    request: object({ params: object({ id: idOf('view') }) }),
    response: download,
  }),
  import: endpoint({
    method: 'POST',
    path: '/api/insights-views/import',
    summary:
      'Create or replace a view from a JSON file. A bad one is refused with the path of the field.',
    access: EDITS_DASHBOARDS,
    upload: true,
    request: object({ query: object({ existing }) }),
    response: imported,
    example: { query: { existing: 'keep' } },
  }),
};
