import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import type { ContentItem } from '../../../../contract/content';
import { readAddress } from '../addresses';
import { ItemCover } from '../ItemCover';
import { messages } from '../messages';
import { bylineOf } from '../Reader';

interface CardsProps {
  items: ContentItem[];
  /** Under the page's own heading, and no section's. */
  isTopLevel?: boolean;
}

export function Cards({ items, isTopLevel }: CardsProps): ReactNode {
  const Heading = isTopLevel ? 'h2' : 'h3';
  return (
    <ul className="content-cards">
      {items.map((item) => (
        <li key={item.id} className="card content-card" data-kind={item.kind}>
          <ItemCover item={item} />
          <div>
            <Heading>
              <Link to={readAddress(item)}>
                <bdi>{item.title}</bdi>
              </Link>
            </Heading>
            <p className="muted content-summary" dir="auto">
              {item.summary}
            </p>
            <p className="muted content-byline">
              {item.kind === 'container' ? messages.resourceCount(item.resources) : bylineOf(item)}
            </p>
          </div>
        </li>
      ))}
    </ul>
  );
}
