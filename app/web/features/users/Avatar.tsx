import type { ReactNode } from 'react';

interface AvatarProps {
  of: { firstName: string; lastName: string; photoURL: string | null };
  large?: boolean;
}

/** It always stands beside the name, so screen readers skip it. */
export function Avatar({ of: { firstName, lastName, photoURL }, large }: AvatarProps): ReactNode {
  const initials = [firstName, lastName].map((name) => [...name][0] ?? '').join('');
  return (
    <span className="person-avatar" data-large={large} aria-hidden>
      {photoURL ? <img src={photoURL} alt="" loading="lazy" /> : initials}
    </span>
  );
}
