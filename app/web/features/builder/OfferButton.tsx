import type { ReactNode } from 'react';
import { addChart, newKey } from './draft';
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
  const add = (): void => {
    const key = newKey();
    const { edit, select } = store.getState();
    edit((draft) => addChart(draft, key, offer.chart, offer.size));
    select(key);
  };
  return (
    <button
      type="button"
      className={className}
      aria-label={messages.add(name)}
      title={hint}
      draggable
      onClick={add}
      onDragStart={({ dataTransfer }) => {
        // Firefox starts no drag without data.
        dataTransfer.setData('application/x-tessera-widget', offer.chart.chartType);
        store.setState({ dragged: offer });
      }}
      onDragEnd={() => store.setState({ dragged: undefined })}
    >
      {children}
    </button>
  );
}
