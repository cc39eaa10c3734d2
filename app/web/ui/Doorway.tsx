import type { ReactNode } from 'react';
import { Logo } from './Logo';
import { messages } from './messages';
import { useDocumentTitle } from './Page';

const COLORS = ['#12806e', '#17463d', '#3fbfa5', '#17463d', '#f0bb5c', '#143a33', '#e9efe6'];
const SHAPES = [
  'M0 0h9v9H0z',
  'M0 9A9 9 0 0 1 9 0v9z',
  'M0 0h9a9 9 0 0 1-9 9z',
  'M0 0a9 9 0 0 1 9 9H0z',
];
/** The mosaic's columns fall, as an emissions chart should. */
const HEIGHTS = [7, 6, 6, 5, 4, 4, 3, 2, 2, 1];

function Mosaic(): ReactNode {
  const tiles = HEIGHTS.flatMap((height, x) =>
    Array.from({ length: height }, (_, y) => (
      <path
        key={`${x} ${y}`}
        d={SHAPES[y === height - 1 ? 3 : (x * 3 + y * 5) % SHAPES.length]}
        fill={COLORS[(x * x + y * 3 + x * y) % COLORS.length]}
        transform={`translate(${x * 10} ${61 - y * 10})`}
      />
    )),
  );
  return (
    <svg className="mosaic mirrored" viewBox="0 0 99 70" preserveAspectRatio="xMinYMax" aria-hidden>
      {tiles}
    </svg>
  );
}

interface DoorwayProps {
  title: string;
  description?: string;
  children?: ReactNode;
}

/** The frame of the screens outside the admin area: sign-in, set-up and errors. */
export function Doorway({ title, description, children }: DoorwayProps): ReactNode {
  useDocumentTitle(title);
  return (
    <div className="doorway">
      <header>
        <Logo />
        <p>{messages.promise}</p>
        <Mosaic />
      </header>
      <main className="stack">
        <div>
          <h1>{title}</h1>
          {description && <p className="muted">{description}</p>}
        </div>
        {children}
      </main>
    </div>
  );
}
