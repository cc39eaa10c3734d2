import type { ReactNode } from 'react';

/** A small second line in a cell. It takes no room when there is nothing to say. */
export function Note({ children }: { children: ReactNode }): ReactNode {
  return (
    children && (
      <small className="muted cell-note">
        <bdi>{children}</bdi>
      </small>
    )
  );
}
