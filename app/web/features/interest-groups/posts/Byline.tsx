import type { ReactNode } from 'react';
import type { Author } from '../../../../contract/posts';
import { formatMoment } from '../../../ui/moments';
import { useUser } from '../../../ui/user';

interface BylineProps {
  owner: Author;
  date: string;
  /** After the date. */
  place?: ReactNode;
  children?: ReactNode;
}

export function Byline({ owner, date, place, children }: BylineProps): ReactNode {
  const { timeZone } = useUser().organisation;
  const initials = owner.name.split(' ', 2).map((word) => [...word][0] ?? '');
  return (
    <div className="byline">
      <span className="avatar" data-initials={owner.photoURL ? '' : initials.join('')} aria-hidden>
        {owner.photoURL && <img src={owner.photoURL} alt="" loading="lazy" />}
      </span>
      <div>
        <strong>
          <bdi>{owner.name}</bdi>
        </strong>
        <p className="muted">
          <bdi dir="ltr">{formatMoment(date, timeZone)}</bdi>
          {place && <> · {place}</>}
        </p>
      </div>
      {children}
    </div>
  );
}
