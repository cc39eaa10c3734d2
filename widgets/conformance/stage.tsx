import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import type {
  Example,
  WidgetData,
  WidgetDefinition,
  WidgetEvent,
  WidgetViewProps,
} from 'tessera-esg/registry';
import { dataCases, viewProps } from '../kit/test-cases';

export interface Drawn {
  tile: HTMLElement;
  events: WidgetEvent[];
  /** Presses a key on the chart, if the widget is one. */
  press(key: string): Promise<void>;
}

/** One widget in a real page. */
export interface Stage {
  widget: WidgetDefinition;
  examples: Record<string, Example>;
  cases: [name: string, data: WidgetData][];
  /** Whether to run the large matrices whole. */
  full: boolean;
  /** Replaces what was drawn before. Rejects if the view throws. */
  draw(props: Partial<WidgetViewProps>): Promise<Drawn>;
  clear(): void;
}

const LONGEST_WAIT = 60_000;

/** A view that draws later, as Plotly does, says so with `aria-busy`. */
export async function settled(tile: HTMLElement): Promise<void> {
  const start = performance.now();
  do {
    if (performance.now() - start > LONGEST_WAIT) throw new Error('It never stops being busy.');
    await new Promise((resolve) => setTimeout(resolve));
  } while (tile.querySelector('[aria-busy=true]'));
}

/** Results are shared between widgets, so a view that changes one must fail. */
function frozen<T>(value: T): T {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return value;
  Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

export async function openStage(
  widget: WidgetDefinition,
  examples: Record<string, Example>,
  full: boolean,
): Promise<Stage> {
  const { default: View } = await widget.view();
  const cases = dataCases(widget, examples);
  let clear = (): void => undefined;

  async function draw(changes: Partial<WidgetViewProps>): Promise<Drawn> {
    clear();
    const events: WidgetEvent[] = [];
    const emit = (event: WidgetEvent): number => events.push(event);
    const options = { ...examples.Typical?.options, ...changes.options };
    const props = frozen(viewProps(widget, { data: cases[0]?.[1], emit, ...changes, options }));
    const tile = document.body.appendChild(document.createElement('div'));
    tile.dir = props.direction;
    tile.style.cssText = `width:${props.size.width}px;height:${props.size.height}px`;
    const root = createRoot(tile);
    clear = () => {
      root.unmount();
      tile.remove();
    };
    flushSync(() => root.render(<View {...props} />));
    await settled(tile);
    async function press(key: string): Promise<void> {
      const chart = tile.querySelector<HTMLElement>('[role=application]');
      chart?.focus();
      chart?.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      await settled(tile);
    }
    return { tile, events, press };
  }
  return { widget, examples, cases, full, draw, clear: () => clear() };
}
