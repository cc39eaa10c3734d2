import type { ReactNode } from 'react';
import { scanMessages as messages } from './messages';
import type { Review } from './review';

interface Props {
  reviews: Review[];
  current: Review;
  /** Once submitted, there is nothing left to check. */
  settled: boolean;
  onChoose: (id: string) => void;
}

function verdictOf({ document, points, addsUp }: Review, settled: boolean): [string, string] {
  if (document.leftOut) return ['none', messages.leftOut];
  if (settled) return ['read', messages.kinds[document.kind]];
  const faults = points.filter(({ tone }) => tone === 'fault').length;
  if (faults > 0) return ['failed', messages.toPutRight(faults)];
  const doubts = points.length + Number(!addsUp);
  return doubts > 0 ? ['doubt', messages.toCheck(doubts)] : ['read', messages.ready];
}

export function DocumentTabs({ reviews, current, settled, onChoose }: Props): ReactNode {
  return (
    <nav className="scan-tabs" aria-label={messages.documents}>
      {reviews.map((review) => {
        const [tone, verdict] = verdictOf(review, settled);
        return (
          <button
            key={review.document.id}
            type="button"
            className="card"
            aria-current={review === current}
            onClick={() => onChoose(review.document.id)}
          >
            <bdi className="one-line">{review.name}</bdi>
            <bdi className="scan-badge" data-tone={tone}>
              {verdict}
            </bdi>
          </button>
        );
      })}
    </nav>
  );
}
