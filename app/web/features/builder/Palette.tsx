import { useMemo, type ReactNode } from 'react';
import { measureSlot, type WidgetDefinition } from 'tessera-esg/registry';
import type { Fields } from '../../../contract/query';
import { useServices } from '../../ui/services';
import { ChartBody, type Scope } from '../dashboard';
import { messages } from './messages';
import { OfferButton } from './OfferButton';
import { widgetOffer } from './offers';
import { useBuilder } from './store';

/** Widgets with one figure first, then charts, then those that show no data. */
function rank({ slots }: WidgetDefinition): number {
  return measureSlot(slots) ? Math.min(Object.keys(slots).length, 2) : 3;
}

/** Each preview is the very chart that a drop would add, on the organisation's own data. */
export function Palette({ fields, scope }: { fields: Fields; scope: Scope }): ReactNode {
  const { registry } = useServices();
  const charts = useBuilder(({ draft }) => draft.charts);
  const entries = useMemo(() => {
    const all = Object.values(charts);
    return registry.widgets
      .toSorted((a, b) => rank(a) - rank(b))
      .map((widget) => {
        const shown = all
          .filter(({ chartType }) => chartType === widget.type)
          .map(({ query }) => query);
        return { widget, offer: widgetOffer(widget, fields, shown) };
      });
  }, [registry, fields, charts]);

  return (
    <div className="stack">
      <p className="muted">{messages.widgetsHelp}</p>
      <div className="palette">
        {entries.map(({ widget, offer }) => (
          <div key={widget.type} className="palette-entry">
            <div
              className="palette-preview"
              data-rank={rank(widget)}
              aria-hidden
              ref={(node) => node?.setAttribute('inert', '')}
            >
              <div>
                <ChartBody chart={offer.chart} scope={scope} onEvent={() => undefined} />
              </div>
            </div>
            <OfferButton
              offer={offer}
              name={widget.title}
              hint={widget.description}
              className="palette-button"
            >
              {widget.title}
            </OfferButton>
          </div>
        ))}
      </div>
    </div>
  );
}
