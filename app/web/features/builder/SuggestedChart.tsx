import { useMemo, type ReactNode } from 'react';
import type { Suggestion } from '../../../contract/suggest';
import { useServices } from '../../ui/services';
import { ChartBody, type Scope } from '../dashboard';
import { OfferButton } from './OfferButton';
import { messages } from './suggest-messages';

/** The very chart that a drop would add, under its title. */
export function SuggestedChart({
  suggestion,
  scope,
}: {
  suggestion: Suggestion;
  scope: Scope;
}): ReactNode {
  const widget = useServices().registry.get(suggestion.chartType);
  const chart = useMemo(() => {
    const { note, ...stored } = suggestion;
    return { ...stored, layouts: {} };
  }, [suggestion]);
  if (!widget) return null;
  return (
    <div className="suggestion" data-small={widget.size.h <= 6}>
      <p aria-hidden>
        <bdi>{chart.title}</bdi>
        <span className="muted">{widget.title}</span>
      </p>
      <div
        className="suggestion-preview"
        aria-hidden
        ref={(node) => node?.setAttribute('inert', '')}
      >
        <div>
          <ChartBody chart={chart} scope={scope} onEvent={() => undefined} />
        </div>
      </div>
      <OfferButton
        offer={{ chart, size: widget.size }}
        name={messages.named(chart.title, widget.title)}
        className="palette-button"
      >
        {null}
      </OfferButton>
    </div>
  );
}
