import { useLayoutEffect, useState, useSyncExternalStore } from 'react';
import { breakpointAt, type Breakpoint } from 'tessera-esg/registry';

export interface Size {
  width: number;
  height: number;
}

/** A ref for an element, and its size in whole pixels once it has one. */
export function useSize(): [ref: (element: HTMLElement | null) => void, size: Size | undefined] {
  const [element, setElement] = useState<HTMLElement | null>(null);
  const [size, setSize] = useState<Size>();
  useLayoutEffect(() => {
    if (!element) return undefined;
    const observer = new ResizeObserver(([entry]) => {
      if (!entry) return;
      const width = Math.floor(entry.contentRect.width);
      const height = Math.floor(entry.contentRect.height);
      setSize((old) => (old?.width === width && old.height === height ? old : { width, height }));
    });
    observer.observe(element);
    return () => observer.disconnect();
  }, [element]);
  return [setElement, size];
}

function onResize(notify: () => void): () => void {
  addEventListener('resize', notify);
  return () => removeEventListener('resize', notify);
}

export function useBreakpoint(): Breakpoint {
  return useSyncExternalStore(onResize, () => breakpointAt(innerWidth));
}
