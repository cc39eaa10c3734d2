import { lazy, Suspense, useEffect, type ComponentProps, type ReactNode } from 'react';
import { useServices } from '../../ui/services';
import { Boundary } from './Boundary';
import { messages } from './messages';

const LazyWidget = lazy(() => import('./downloads/WidgetDownload'));
const LazyPdf = lazy(() => import('./downloads/PdfDownload'));

/** Makes and saves one file for as long as it is rendered. Its code loads only then. */
export function WidgetDownload(props: ComponentProps<typeof LazyWidget>): ReactNode {
  return (
    <OnDemand onDone={props.onDone}>
      <LazyWidget {...props} />
    </OnDemand>
  );
}

export function PdfDownload(props: ComponentProps<typeof LazyPdf>): ReactNode {
  return (
    <OnDemand onDone={props.onDone}>
      <LazyPdf {...props} />
    </OnDemand>
  );
}

function OnDemand({ onDone, children }: { onDone: () => void; children: ReactNode }): ReactNode {
  return (
    <Boundary attempt={undefined} fallback={() => <NotLoaded onDone={onDone} />}>
      <Suspense>{children}</Suspense>
    </Boundary>
  );
}

function NotLoaded({ onDone }: { onDone: () => void }): ReactNode {
  const { notices } = useServices();
  useEffect(() => {
    notices.error(messages.downloadNotLoaded);
    onDone();
  }, [notices, onDone]);
  return null;
}
