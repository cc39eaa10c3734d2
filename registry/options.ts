import { boolean, number, object, string, type InferType } from 'yup';
import { PALETTE_NAMES } from './palettes';

export const OPTION_GROUPS = [
  'Target and comparison',
  'Chart',
  'Labels',
  'Axes',
  'Colour',
  'Card',
  'Filters',
] as const;

/** What `.meta()` says about an option. */
export interface OptionMeta {
  group?: (typeof OPTION_GROUPS)[number];
  /** Left out, the control follows from the option's type. */
  control?:
    | 'switch'
    | 'select'
    | 'segments'
    | 'slider'
    | 'number'
    | 'text'
    | 'textarea'
    | 'palette'
    | 'color'
    | 'unit'
    | 'link'
    | 'image'
    | 'padding'
    | 'indicators';
  /** The words for each allowed value. For `indicators`, the words for each key. */
  choices?: Record<string, string>;
  help?: string;
  /** The option shows only while these others have these values. */
  when?: Record<string, string | number | boolean>;
  /**
   * The option shows only while the chart has several series or groupings, starts with dates or
   * names, shows an indicator's own values or something that can have a recorded target, or shows
   * amounts and no ratio.
   */
  needs?: 'series' | 'groupings' | 'time' | 'categories' | 'indicator' | 'target' | 'amounts';
  /** One of the few that the form shows first, outside the groups. */
  featured?: boolean;
  /** A valid value other than the default, where the schema does not suggest one. */
  example?: unknown;
}

declare module 'yup' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- yup's way to type .meta()
  interface CustomSchemaMetadata extends OptionMeta {}
}

const inset = number().integer().min(0).max(200).label('Padding');
const tag = string().max(40).default('');

/** Options of every widget that stands on a card. The host applies them. */
export const card = {
  hideTitle: boolean().default(false).label('Hide the title').meta({ group: 'Card' }),
  hideBorder: boolean().default(false).label('Hide the card').meta({ group: 'Card' }),
  titleAlignment: string()
    .oneOf(['start', 'center', 'end'] as const)
    .default('start')
    .label('Title alignment')
    .meta({
      group: 'Card',
      control: 'segments',
      choices: { start: 'Start', center: 'Centre', end: 'End' },
      when: { hideTitle: false },
    }),
  titleColor: string()
    .matches(/^(#[\da-f]{6})?$/i, '${label} must be written like #0d7463.')
    .default('')
    .label('Title colour')
    .meta({ group: 'Card', control: 'color', when: { hideTitle: false }, example: '#b8552f' }),
  shortDescription: string()
    .max(120)
    .default('')
    .label('Subtitle')
    .meta({ group: 'Card', when: { hideTitle: false } }),
  description: string()
    .max(1500)
    .default('')
    .label('Note')
    .meta({ group: 'Card', control: 'textarea', help: 'Readers open it from beside the title.' }),
  chartHeight: number()
    .integer()
    .min(0)
    .max(2000)
    .default(0)
    .label('Greatest chart height')
    .meta({ group: 'Card', help: 'In pixels. With 0, the chart fills its card.' }),
  paddingOverrides: object({ top: inset, right: inset, bottom: inset, left: inset })
    .default({})
    .label('Padding')
    .meta({ group: 'Card', control: 'padding', help: 'In pixels.', example: { top: 40 } }),
};

/** Those of the card, and those that decide which records a widget gets. */
export const frame = {
  ...card,
  timeInsensitive: boolean()
    .default(false)
    .label('Ignore the date range')
    .meta({ group: 'Filters' }),
  filterSensitive: boolean()
    .default(true)
    .label('Follow dashboard filters')
    .meta({ group: 'Filters' }),
  parentTag: tag.label('Send filters to the tag').meta({
    group: 'Filters',
    help: 'What is chosen here then filters only the widgets that listen to this tag.',
  }),
  childTag: tag.label('Listen to the tag').meta({
    group: 'Filters',
    help: 'Follows what is chosen in the widgets that send filters to this tag.',
  }),
  splitByUnit: boolean()
    .default(false)
    .label('Split by unit')
    .meta({ group: 'Filters', help: 'Draws units that cannot be added side by side.' }),
  likeForLike: boolean().default(false).label('Like for like').meta({
    group: 'Filters',
    help: 'Leaves out locations that have not reported for the last month.',
  }),
};

export const frameSchema = object(frame);
export type FrameOptions = InferType<typeof frameSchema>;

/** The host converts the figures before the view gets them. */
export const units = {
  unit: string().max(20).default('').label('Unit').meta({
    group: 'Labels',
    control: 'unit',
    help: 'Converts to a unit of the same kind, or names what a plain number counts.',
    example: 'MWh',
  }),
};

/** The host turns the figures into shares before the view gets them. */
export const shares = {
  unitType: string()
    .oneOf(['NUMBER', 'PERCENT'] as const)
    .default('NUMBER')
    .label('Show figures as')
    .meta({
      control: 'segments',
      needs: 'amounts',
      choices: { NUMBER: 'Amounts', PERCENT: 'Shares' },
      help: 'Shares of the total, or of each group when split. Only amounts that add up have them.',
    }),
};

export const axes = {
  hideXAxis: boolean().default(false).label('Hide the category axis').meta({ group: 'Axes' }),
  hideYAxis: boolean().default(false).label('Hide the value axis').meta({ group: 'Axes' }),
};

export const legend = {
  showLegend: boolean().default(true).label('Show the legend').meta({ group: 'Labels' }),
};

export const labels = {
  showDataLabels: boolean().default(false).label('Show values').meta({ group: 'Labels' }),
  tooltipsEnabled: boolean().default(true).label('Show tooltips').meta({ group: 'Labels' }),
  fontSize: number()
    .integer()
    .min(8)
    .max(24)
    .default(12)
    .label('Text size')
    .meta({ group: 'Labels', control: 'slider' }),
};

export const colors = {
  colorPalette: string()
    .oneOf(PALETTE_NAMES)
    .default('palette1')
    .label('Colours')
    .meta({ group: 'Colour', control: 'palette' }),
};

/** For a widget that shows several colours. */
export const shades = {
  monoChromeColors: boolean()
    .default(false)
    .label('Shades of one colour')
    .meta({ group: 'Colour' }),
};
