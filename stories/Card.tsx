import { Suspense, type ComponentType, type ReactNode } from 'react';
import {
  frameSchema,
  hasValues,
  type WidgetDefinition,
  type WidgetViewProps,
} from 'tessera-esg/registry';
import { viewProps } from '../widgets/kit/test-cases';
import { messages } from './messages';

/** The card options that a story can show. The rest need a dashboard. */
export const CARD_OPTIONS = [
  'hideTitle',
  'hideBorder',
  'titleAlignment',
  'titleColor',
  'shortDescription',
];

interface Props extends Partial<WidgetViewProps> {
  widget: WidgetDefinition;
  View: ComponentType<WidgetViewProps>;
}

/** A widget on a card like a dashboard's. */
export function Card({ widget, View, ...given }: Props): ReactNode {
  let props: WidgetViewProps;
  try {
    props = viewProps(widget, given);
  } catch (error) {
    return (
      <p role="alert" className="story-problem" dir="ltr">
        {messages.badOptions(error instanceof Error ? error.message : String(error))}
      </p>
    );
  }
  const card = widget.frameless ? undefined : frameSchema.cast(props.options);
  const { main } = props.data;
  return (
    <div style={{ width: 'min-content' }}>
      <div className="story-card" data-bare={!card || card.hideBorder}>
        {card && !card.hideTitle && (
          <header style={{ textAlign: card.titleAlignment }}>
            <h3 style={{ color: card.titleColor || undefined }}>{props.title}</h3>
            {card.shortDescription && <p className="story-note">{card.shortDescription}</p>}
          </header>
        )}
        <Suspense fallback={<div className="story-waiting" style={props.size} />}>
          <View {...props} />
        </Suspense>
      </div>
      {main.measures.length > 0 && !hasValues(main) && (
        <p className="story-note" dir="ltr">
          {messages.nothingToDraw}
        </p>
      )}
    </div>
  );
}
