import { memo, useCallback, useLayoutEffect, useMemo, useRef, type ReactNode } from 'react';
import type { WidgetEvent, WidgetModule, WidgetViewProps } from 'tessera-esg/registry';

interface DrawingProps extends WidgetViewProps {
  View: WidgetModule['default'];
}

const Kept = memo(function Kept({ View, ...view }: DrawingProps) {
  return <View {...view} />;
});

/** A widget's view. Its host renders for many reasons, and it only when what it shows has changed. */
export function Drawing({ emit, picked, ...view }: DrawingProps): ReactNode {
  const latest = useRef(emit);
  useLayoutEffect(() => {
    latest.current = emit;
  });
  const emitLatest = useCallback((event: WidgetEvent) => latest.current(event), []);
  const written = JSON.stringify(picked ?? []);
  const samePicked = useMemo<DrawingProps['picked']>(() => JSON.parse(written), [written]);
  return <Kept {...view} picked={samePicked} emit={emitLatest} />;
}
