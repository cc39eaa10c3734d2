import { least } from 'd3';
import {
  useMemo,
  useRef,
  useState,
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
} from 'react';
import type { Mark, WidgetViewProps } from 'tessera-esg/registry';
import './kit.css';
import { Labels } from './Labels';
import { messages } from './messages';
import { placeAfterKey } from './navigation';
import { summaryOf } from './results';
import { rootStyle } from './root-style';
import { centreOf, type Label, type Point, type Size, type Target } from './scene';
import { Tooltip } from './Tooltip';

interface Props<T extends Target> {
  view: WidgetViewProps<{ tooltipsEnabled: boolean }>;
  /** The size of the drawing. The canvas scrolls when that is more than the widget's. */
  size: Size;
  labels: Label[];
  targets: T[];
  /** The chart in words, where its highest and lowest value would not tell its point. */
  summary?: string;
  /** Drawn over the shapes, for the picked mark and the one under the pointer or the keyboard. */
  highlight: (target: T) => ReactNode;
  /** Shapes that are drawn by something else, under the SVG. */
  backdrop?: ReactNode;
  /** The backdrop is still being drawn. */
  busy?: boolean;
  children: ReactNode;
}

interface Active {
  at: number;
  point: Point;
  keyboard?: boolean;
}

function isPicked(mark: Mark | undefined, picked: Mark['categories'] = []): boolean {
  return (
    picked.length > 0 &&
    mark?.categories.length === picked.length &&
    mark.categories.every(({ filter }) =>
      picked.some((pick) => JSON.stringify(pick.filter) === JSON.stringify(filter)),
    )
  );
}

/** What every SVG chart shares: mirroring, pointer, keyboard, tooltip and text alternative. */
export function Canvas<T extends Target>(props: Props<T>): ReactNode {
  const { view, size, labels, targets, highlight, children } = props;
  const { theme, direction, emit } = view;
  const svg = useRef<SVGSVGElement>(null);
  // A finger cannot hover, so its first tap on a mark shows the value and its second selects.
  const firstTap = useRef(false);
  /** The mark last chosen, from which the arrows go on. */
  const chosenAt = useRef<number>();
  const [active, setActive] = useState<Active>();
  const target = active && targets[active.at];
  const picked = targets.find(({ mark }) => isPicked(mark, view.picked));
  const content = target?.tooltip();
  const summary = useMemo(() => summaryOf(view.title, view.data.main), [view.title, view.data]);
  const mirrored = direction === 'rtl';
  const flip = (x: number): number => (mirrored ? size.width - x : x);

  /** Where the drawing is in the viewport, and how much a preview has scaled it. */
  function placement(): Point & { zoom: number } {
    const { left = 0, top = 0, width = 0 } = svg.current?.getBoundingClientRect() ?? {};
    return { x: left, y: top, zoom: width / size.width || 1 };
  }

  function under({ clientX, clientY }: MouseEvent): Active | undefined {
    const { x, y, zoom } = placement();
    const pointer = { x: flip((clientX - x) / zoom), y: (clientY - y) / zoom };
    const nearest = least(targets, (each) => each.distance(pointer));
    if (!nearest || nearest.distance(pointer) === Infinity) return undefined;
    return { at: targets.indexOf(nearest), point: { x: clientX, y: clientY } };
  }

  function select(chosen: Active | undefined): void {
    const mark = chosen && targets[chosen.at]?.mark;
    if (!mark) return;
    chosenAt.current = chosen.at;
    setActive(undefined);
    emit({ type: 'select', mark, point: chosen.point });
  }

  function moveTo(at: number, frame: HTMLElement): void {
    const box = targets[at]?.box;
    if (!box) return;
    const centre = centreOf(box);
    frame.scrollTop = centre.y - view.size.height / 2;
    frame.scrollLeft = (centre.x - view.size.width / 2) * (mirrored ? -1 : 1);
    const { x, y, zoom } = placement();
    setActive({
      at,
      keyboard: true,
      point: { x: x + flip(centre.x) * zoom, y: y + centre.y * zoom },
    });
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    const resumeAt = targets[chosenAt.current ?? -1] && chosenAt.current;
    const next = placeAfterKey(targets, active?.at ?? resumeAt, event.key, direction);
    if (next !== undefined) moveTo(next, event.currentTarget);
    else if (active && (event.key === 'Enter' || event.key === ' ')) select(active);
    else if (event.key === 'Enter') moveTo(0, event.currentTarget);
    else if (active && event.key === 'Escape') setActive(undefined);
    else return;
    event.preventDefault();
    event.stopPropagation();
  }

  const spoken = content?.rows.find((row) => row.active);
  return (
    <div
      role="application"
      aria-roledescription={messages.chart}
      aria-label={`${props.summary ?? summary} ${messages.keys}`}
      aria-busy={props.busy}
      tabIndex={0}
      dir={direction}
      className="widget widget-canvas"
      style={{
        ...rootStyle(view),
        overflowX: size.width > view.size.width ? 'auto' : 'hidden',
        overflowY: size.height > view.size.height ? 'auto' : 'hidden',
      }}
      onKeyDown={onKeyDown}
      onBlur={() => {
        chosenAt.current = undefined;
        setActive(undefined);
      }}
    >
      {props.backdrop}
      <svg
        ref={svg}
        xmlns="http://www.w3.org/2000/svg"
        {...size}
        aria-hidden
        fontFamily={theme.fontFamily}
        style={{
          display: 'block',
          position: 'relative',
          direction: 'ltr',
          cursor: target && 'pointer',
        }}
        onMouseMove={(event) => setActive(under(event))}
        onMouseLeave={() => setActive(undefined)}
        onPointerDown={(event) => {
          firstTap.current =
            event.pointerType === 'touch' &&
            view.options.tooltipsEnabled &&
            under(event)?.at !== active?.at;
        }}
        onClick={(event) => (firstTap.current ? setActive : select)(under(event))}
      >
        <g transform={mirrored ? `translate(${size.width} 0) scale(-1 1)` : undefined}>
          {children}
          <g pointerEvents="none">
            {picked && picked !== target && highlight(picked)}
            {target && highlight(target)}
          </g>
        </g>
        <Labels
          labels={labels}
          color={theme.mutedText}
          mirror={mirrored ? size.width : undefined}
        />
      </svg>
      <span className="widget-spoken" aria-live="polite">
        {active?.keyboard && spoken && `${content?.title}, ${spoken.label}: ${spoken.value}`}
      </span>
      {active && content && view.options.tooltipsEnabled && (
        <Tooltip content={content} point={active.point} theme={theme} direction={direction} />
      )}
    </div>
  );
}
