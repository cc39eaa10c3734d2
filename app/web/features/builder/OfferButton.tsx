import { DragHandleVertical } from '@blueprintjs/icons';
import type { ReactNode } from 'react';
import { useCommands } from './commands';
import { messages } from './messages';
import { useBuilderStore, type Offer } from './store';

interface OfferButtonProps {
  offer: Offer;
  name: string;
  className: string;
  hint?: string;
  children: ReactNode;
}

/** Something in the panel to drag onto the page. A click or Enter adds it at the first free place. */
export function OfferButton({
  offer,
  name,
  className,
  hint,
  children,
}: OfferButtonProps): ReactNode {
  const store = useBuilderStore();
  const { add } = useCommands();
  const letGo = (): void => store.setState({ dragged: undefined });
  return (
    <button
      type="button"
      className={className}
      aria-label={messages.add(name)}
      title={hint}
      draggable
      onClick={() => add(offer)}
      onDragStart={({ dataTransfer }) => {
        // Firefox starts no drag without data.
        dataTransfer.setData('application/x-tessera-widget', offer.chart.chartType);
        store.setState({ dragged: offer });
      }}
      onDragEnd={letGo}
    >
      {children}
      {/* A finger drags by the grip, which the grid knows by its attribute, and scrolls by the rest. */}
      <i
        className="offer-grip"
        data-rgl-draggable
        onTouchStart={() => store.setState({ dragged: offer })}
        // The grid hears of the drop after this does.
        onTouchEnd={() => setTimeout(letGo)}
        onTouchCancel={letGo}
      >
        <DragHandleVertical />
      </i>
    </button>
  );
}
