import type { ReactNode } from 'react';
import { TitledCard, type TitledCardProps } from '../../ui/TitledCard';

export function Panel(props: TitledCardProps): ReactNode {
  return <TitledCard {...props} className="stack submission-panel" />;
}

interface FactsProps {
  /** Those without a value are left out. */
  facts: [title: string, value: ReactNode][];
  look?: 'card' | 'large' | 'lines';
}

export function Facts({ facts, look = 'card' }: FactsProps): ReactNode {
  return (
    <dl className={look === 'card' ? 'card submission-facts' : 'submission-facts'} data-look={look}>
      {facts
        .filter(([, value]) => value)
        .map(([title, value]) => (
          <div key={title}>
            <dt className="muted">{title}</dt>
            <dd>{typeof value === 'string' ? <bdi>{value}</bdi> : value}</dd>
          </div>
        ))}
    </dl>
  );
}
