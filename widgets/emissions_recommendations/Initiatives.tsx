import type { ReactNode } from 'react';
import type { InitiativeCategory, WidgetViewProps } from 'tessera-esg/registry';
import { Link } from '../kit/Link';
import { messages } from './messages';

const MOST_LINKS = 3;

interface Props {
  view: Pick<WidgetViewProps, 'resources' | 'theme' | 'emit'>;
  categories: InitiativeCategory[];
}

export function Initiatives({ view: { resources, theme, emit }, categories }: Props): ReactNode {
  const matching = resources?.initiatives?.filter(({ category }) => categories.includes(category));
  if (!matching?.length) return null;
  return (
    <p className="widget-advice-links">
      <small dir="auto">{messages.inMarketplace}</small>
      {matching.slice(0, MOST_LINKS).map(({ name, link }) => (
        <Link key={link} href={link} emit={emit} style={{ color: theme.accent }}>
          <bdi>{name}</bdi>
        </Link>
      ))}
    </p>
  );
}
