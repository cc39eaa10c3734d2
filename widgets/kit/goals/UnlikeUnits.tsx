import type { ReactNode } from 'react';
import type { WidgetViewProps } from 'tessera-esg/registry';
import { goalMessages as messages } from './messages';
import { Notice } from '../Notice';

/** Stands in for a progress widget whose typed target does not fit its rows. */
export function UnlikeUnits({ view }: { view: Omit<WidgetViewProps, 'options'> }): ReactNode {
  const run = (): void => view.emit({ type: 'changeOptions', options: { target: '' } });
  return (
    <Notice view={view} text={messages.unlikeUnits} action={{ label: messages.useRecords, run }} />
  );
}
