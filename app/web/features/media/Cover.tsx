import type { ReactNode } from 'react';

/** An image that fills the size it is given, or else an icon in its place. */
export function Cover({ src, icon }: { src: string | null; icon?: ReactNode }): ReactNode {
  return src ? (
    <img className="cover" src={src} alt="" loading="lazy" draggable={false} />
  ) : (
    <span className="cover">{icon}</span>
  );
}
