import type { Meta, StoryObj } from '@storybook/react-vite';
import { lazy, type ReactNode } from 'react';
import { action } from 'storybook/actions';
import {
  COLUMNS,
  currentOptions,
  THEMES,
  type Example,
  type Options,
  type WidgetData,
  type WidgetDefinition,
} from 'tessera-esg/registry';
import { rootStyle, type Size } from '../widgets/kit';
import { sampleData } from '../widgets/kit/sample-data';
import { dataCases, roomFor } from '../widgets/kit/test-cases';
import { Card } from './Card';
import { controlsOf, shownOptions } from './controls';
import { CsvEditor } from './CsvEditor';
import { DocsPage } from './DocsPage';
import { messages } from './messages';
import { CASE_OF, storyName } from './story-names';

/** The story's own settings are marked, so that an option of any name can stand beside them. */
type Args = Options & { _columns: number; _rows: number; _sample: string };

interface Stories {
  meta: Meta<Args>;
  story(exportName: string): StoryObj<Args>;
}

const PHONE_WIDTH = 300;

function sizeFor(widget: WidgetDefinition, choice: unknown, { _columns, _rows }: Args): Size {
  const { minW, minH } = widget.size;
  if (choice === 'smallest') return roomFor(widget, minW, minH);
  if (choice === 'phone') return { ...roomFor(widget, 1, _rows), width: PHONE_WIDTH };
  return roomFor(widget, choice === 'wide' ? COLUMNS.lg : _columns, _rows);
}

/** Stands in for the stories of a widget that cannot be loaded. */
export function problemStory(problem: string): StoryObj {
  return {
    render: () => (
      <p
        role="alert"
        className="story-problem"
        style={{ margin: 24, fontFamily: THEMES.light.fontFamily }}
      >
        {problem}
      </p>
    ),
  };
}

/** The stories of any widget, from its definition and the examples in its stories.ts. */
export function storiesOf(widget: WidgetDefinition, examples: Record<string, Example>): Stories {
  const View = lazy(() => widget.view());
  const samples = new Map(dataCases(widget, examples));
  const typical = samples.get('typical') ?? sampleData(widget);
  const { w, h, minW, minH } = widget.size;
  const typicalStory: StoryObj<Args> = {};
  const ownStories: StoryObj<Args>[] = [];

  function optionsOf({ version = widget.version, options = {} }: Example = {}): Options {
    const all = currentOptions(widget, { version, options });
    return Object.fromEntries(shownOptions(widget).map(({ name }) => [name, all[name]]));
  }

  const table = { category: messages.story };
  const meta: Meta<Args> = {
    args: { ...optionsOf(examples.Typical), _columns: w, _rows: h, _sample: 'typical' },
    argTypes: {
      ...controlsOf(widget),
      _sample: { name: messages.sample, table, control: 'select', options: [...samples.keys()] },
      _columns: {
        name: messages.columns,
        table,
        control: { type: 'range', min: minW, max: COLUMNS.lg },
      },
      _rows: { name: messages.rows, table, control: { type: 'range', min: minH, max: 30 } },
    },
    parameters: {
      docs: {
        page: () => <DocsPage widget={widget} typical={typicalStory} examples={ownStories} />,
      },
    },
    render(args, { globals, parameters, viewMode }) {
      const { _columns, _rows, _sample, ...options } = args;
      const theme = THEMES[globals.theme === 'dark' ? 'dark' : 'light'];
      const direction = globals.direction === 'rtl' ? 'rtl' : 'ltr';
      const size = sizeFor(widget, globals.size, args);
      const card = (data: WidgetData): ReactNode => (
        <Card
          {...{ widget, View, data, options, size, theme, direction }}
          title={data.main.measures[0]?.title ?? widget.title}
          emit={action('emit')}
        />
      );
      const { width, height, ...colours } = rootStyle({ size, theme });
      const style = { ...colours, '--story-bad': theme.bad, colorScheme: theme.mode };
      return (
        <div className="story-page" data-mode={viewMode} dir={direction} style={style}>
          {parameters.csv ? (
            <CsvEditor widget={widget} typical={typical.main}>
              {(main) => card({ main })}
            </CsvEditor>
          ) : (
            card(samples.get(_sample) ?? typical)
          )}
        </div>
      );
    },
  };

  function story(exportName: string): StoryObj<Args> {
    const name = storyName(exportName);
    if (exportName === 'Typical') return typicalStory;
    if (exportName in examples) {
      const own = { name, args: { ...optionsOf(examples[exportName]), _sample: exportName } };
      ownStories.push(own);
      return own;
    }
    if (exportName === 'Smallest') return { name, args: { _columns: minW, _rows: minH } };
    if (exportName === 'YourCsv') {
      const argTypes = { _sample: { table: { disable: true } } };
      return { name, parameters: { csv: true }, argTypes };
    }
    const start = `${CASE_OF[exportName]} in `;
    return { name, args: { _sample: [...samples.keys()].find((key) => key.startsWith(start)) } };
  }
  return { meta, story };
}
