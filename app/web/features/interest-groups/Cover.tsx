import { People } from '@blueprintjs/icons';
import type { ReactNode } from 'react';

export function Cover({ src }: { src: string | null }): ReactNode {
  return src ? (
    <img className="group-cover" src={src} alt="" loading="lazy" />
  ) : (
    <span className="group-cover">
      <People size={20} />
    </span>
  );
}
