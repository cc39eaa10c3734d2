import { useLayoutEffect, useState } from 'react';

interface FirstRow {
  /** How many children are on the first line. */
  fit: number;
  /** The pixels that they leave empty at its end. */
  slack: number;
}

function measure(row: HTMLElement): FirstRow {
  const boxes = [...row.children].map((child) => child.getBoundingClientRect());
  const first = boxes.filter(({ top }) => top === boxes[0]?.top);
  const used = first.reduce((sum, { width }) => sum + width, 0);
  return { fit: first.length, slack: Math.round(row.getBoundingClientRect().width - used) };
}

/** A ref for a row of `count` children that wraps, and what its first line holds. */
export function useFirstRow(count: number): [ref: (row: HTMLElement | null) => void, FirstRow] {
  const [row, setRow] = useState<HTMLElement | null>(null);
  const [firstRow, setFirstRow] = useState({ fit: count, slack: 0 });
  useLayoutEffect(() => {
    if (!row) return undefined;
    const observer = new ResizeObserver(() => setFirstRow(measure(row)));
    for (const element of [row, ...row.children]) observer.observe(element);
    return () => observer.disconnect();
  }, [row, count]);
  return [setRow, firstRow];
}
