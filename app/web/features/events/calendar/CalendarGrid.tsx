import { lazy, Suspense, type ReactNode } from 'react';
import { Loading } from '../../../ui/States';
import type { GridProps } from './Grid';

// Other screens share this feature, and have no use for FullCalendar.
const Grid = lazy(() => import('./Grid'));

export function CalendarGrid(props: GridProps): ReactNode {
  return (
    <Suspense fallback={<Loading />}>
      <Grid {...props} />
    </Suspense>
  );
}
