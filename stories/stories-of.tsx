import type { Meta, StoryObj } from '@storybook/react-vite';
import { lazy, Suspense } from 'react';
import { action } from 'storybook/actions';
import {
  frameSchema,
  optionFields,
  THEMES,
  type Options,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { dataCases, roomFor, viewProps } from '../widgets/kit/test-cases';
import { controlsOf } from './controls';

type Args = Options & { columns: number; rows: number; sample: string };

/** Only a dashboard has dates and filters for these to act on. */
const DASHBOARD_ONLY = ['timeInsensitive', 'filterSensitive', 'splitByUnit'];

/** The stories of any widget, from its definition alone. */
export function storiesOf(widget: WidgetDefinition): Record<string, Meta<Args> | StoryObj<Args>> {
  const View = lazy(() => widget.view());
  const samples = new Map(dataCases(widget));
  const { w, h, minW, minH } = widget.size;
  const table = { category: 'Story' };
  const showing = (start: string): StoryObj<Args> => ({
    args: { sample: [...samples.keys()].find((name) => name.startsWith(start)) },
  });

  const meta: Meta<Args> = {
    args: {
      ...Object.fromEntries(optionFields(widget).map((field) => [field.name, field.defaultValue])),
      columns: w,
      rows: h,
      sample: 'typical',
    },
    argTypes: {
      ...controlsOf(widget),
      ...Object.fromEntries(DASHBOARD_ONLY.map((name) => [name, { table: { disable: true } }])),
      columns: { name: 'Columns', table, control: { type: 'range', min: minW, max: 24 } },
      rows: { name: 'Rows', table, control: { type: 'range', min: minH, max: 30 } },
      sample: { name: 'Sample data', table, control: 'select', options: [...samples.keys()] },
    },
    render: ({ columns, rows, sample, ...options }, { globals }) => {
      const theme = THEMES[globals.theme === 'dark' ? 'dark' : 'light'];
      const props = viewProps(widget, {
        data: samples.get(sample),
        options,
        theme,
        size: roomFor(widget, columns, rows),
        direction: globals.direction === 'rtl' ? 'rtl' : 'ltr',
        emit: action('emit'),
      });
      const { hideTitle, hideBorder, titleAlignment } = frameSchema.cast(options);
      const background = widget.frameless || hideBorder ? undefined : theme.surface;
      return (
        <div
          className="story-page"
          dir={props.direction}
          style={{ background: theme.subtle, color: theme.text, fontFamily: theme.fontFamily }}
        >
          <div className="story-card" style={{ width: props.size.width, background }}>
            {!widget.frameless && !hideTitle && (
              <h3 style={{ textAlign: titleAlignment }}>{props.title}</h3>
            )}
            <Suspense>
              <View {...props} />
            </Suspense>
          </div>
        </div>
      );
    },
  };
  return {
    meta,
    Typical: {},
    Smallest: { args: { columns: minW, rows: minH } },
    Gaps: showing('nulls'),
    Negatives: showing('negatives'),
    LongLabels: showing('long labels'),
    ManyRows: showing('many rows'),
  };
}
