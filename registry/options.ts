import { boolean, number, object, string, type InferType } from 'yup';
import { PALETTE_NAMES } from './palettes';

export const OPTION_GROUPS = ['Chart', 'Labels', 'Axes', 'Colour', 'Card', 'Filters'] as const;

/** What `.meta()` says about an option. */
export interface OptionMeta {
  group?: (typeof OPTION_GROUPS)[number];
  /** Left out, the control follows from the option's type. */
  control?:
    'switch' | 'select' | 'segments' | 'slider' | 'number' | 'text' | 'textarea' | 'palette';
  /** The words for each allowed value. */
  choices?: Record<string, string>;
  help?: string;
  /** The option shows only while these others have these values. */
  when?: Record<string, string | number | boolean>;
}

declare module 'yup' {
  // eslint-disable-next-line @typescript-eslint/no-empty-object-type -- yup's way to type .meta()
  interface CustomSchemaMetadata extends OptionMeta {}
}

/** Options of every widget that stands on a card. The host applies them. */
export const frame = {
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
  timeInsensitive: boolean()
    .default(false)
    .label('Ignore the date range')
    .meta({ group: 'Filters' }),
  filterSensitive: boolean()
    .default(true)
    .label('Follow dashboard filters')
    .meta({ group: 'Filters' }),
  splitByUnit: boolean()
    .default(false)
    .label('Split by unit')
    .meta({ group: 'Filters', help: 'Draws units that cannot be added side by side.' }),
};

export const frameSchema = object(frame);
export type FrameOptions = InferType<typeof frameSchema>;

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
