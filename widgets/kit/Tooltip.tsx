import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import type { Direction, Theme } from 'tessera-esg/registry';
import { clamp, type Point, type TooltipContent } from './scene';

interface Props {
  content: TooltipContent;
  /** In the viewport. */
  point: Point;
  theme: Theme;
  direction: Direction;
}

const OFFSET = 16;
const MARGIN = 8;

/** It stands on the page's body, where no card can clip it and no transform can move it. */
export function Tooltip({ content, point, theme, direction }: Props): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!element.current) return;
    const { offsetWidth: width, offsetHeight: height, style } = element.current;
    const right = document.documentElement.clientWidth - width - MARGIN;
    const [after, before] = [point.x + OFFSET, point.x - OFFSET - width];
    const sides = direction === 'rtl' ? [before, after] : [after, before];
    const beside = sides.find((side) => side >= MARGIN && side <= right);
    const x = beside ?? clamp(point.x - width / 2, MARGIN, right);
    const y = point.y - (beside === undefined ? height + OFFSET : height / 2);
    style.transform = `translate(${Math.round(x)}px, ${Math.round(clamp(y, MARGIN, window.innerHeight - height - MARGIN))}px)`;
  });
  return createPortal(
    <div
      ref={element}
      role="tooltip"
      dir={direction}
      className="widget-tooltip"
      style={{
        background: theme.surface,
        borderColor: theme.axisLine,
        color: theme.text,
        fontFamily: theme.fontFamily,
      }}
    >
      <strong>
        <bdi>{content.title}</bdi>
      </strong>
      {content.rows.map(({ label, value, color, active }, at) => (
        <div key={at} style={{ color: active || !color ? theme.text : theme.mutedText }}>
          <i style={{ background: color }} />
          <span>
            <bdi>{label}</bdi>
          </span>
          <b dir="ltr" style={{ fontWeight: active || !color ? 600 : 400 }}>
            {value}
          </b>
        </div>
      ))}
    </div>,
    document.body,
  );
}
