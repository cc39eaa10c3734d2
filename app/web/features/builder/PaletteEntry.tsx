import { useEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { measureSlot, type WidgetDefinition } from 'tessera-esg/registry';
import { useShallow } from 'zustand/react/shallow';
import type { Fields } from '../../../contract/query';
import { ChartBody, type Scope } from '../dashboard';
import { OfferButton } from './OfferButton';
import { widgetOffer } from './offers';
import { useBuilder } from './store';

/** A small widget is shrunk less, so that its words can still be read. */
function scaleOf({ slots, size }: WidgetDefinition): number {
  if (size.h <= 2) return 0.65;
  if (size.w > 12) return 0.26;
  return measureSlot(slots) && size.h > 6 ? 0.36 : 0.55;
}

interface PaletteEntryProps {
  widget: WidgetDefinition;
  fields: Fields;
  scope: Scope;
}

/** The very chart that a drop would add. Its code and data load once it is scrolled to. */
export function PaletteEntry({ widget, fields, scope }: PaletteEntryProps): ReactNode {
  const shown = useBuilder(
    useShallow(({ draft }) =>
      Object.values(draft.charts).flatMap(({ chartType, query }) =>
        chartType === widget.type ? [query] : [],
      ),
    ),
  );
  const offer = useMemo(() => widgetOffer(widget, fields, shown), [widget, fields, shown]);

  const preview = useRef<HTMLDivElement>(null);
  const [seen, setSeen] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) setSeen(true);
    });
    preview.current?.setAttribute('inert', '');
    if (preview.current) observer.observe(preview.current);
    return () => observer.disconnect();
  }, []);

  const scale = scaleOf(widget);
  const room = `${100 / scale}%`;
  return (
    <div className="palette-entry">
      <div ref={preview} className="palette-preview" aria-hidden>
        <div style={{ scale: String(scale), inlineSize: room, blockSize: room }}>
          {seen && <ChartBody chart={offer.chart} scope={scope} onEvent={() => undefined} />}
        </div>
      </div>
      <OfferButton
        offer={offer}
        name={widget.title}
        hint={widget.description}
        className="palette-button"
      >
        <span>{widget.title}</span>
      </OfferButton>
    </div>
  );
}
