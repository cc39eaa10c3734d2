import type { Margins } from '../../../../contract/raw-documents';

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Word extends Box {
  text: string;
  /** From 0 to 100, which is what a text layer gives. */
  confidence: number;
}

/** A page's words, placed as if it lay straight. */
export interface PageWords {
  number: number;
  width: number;
  height: number;
  /** In radians, clockwise: how the page as it was sent is turned about its centre. */
  turn: number;
  words: Word[];
}

type Sheet = Pick<PageWords, 'width' | 'height' | 'turn'>;

export function turnPoint({ width, height, turn }: Sheet, x: number, y: number): [number, number] {
  const [across, down] = [x - width / 2, y - height / 2];
  const [cos, sin] = [Math.cos(turn), Math.sin(turn)];
  return [width / 2 + across * cos - down * sin, height / 2 + across * sin + down * cos];
}

export function boxAround(boxes: Box[]): Box {
  return {
    left: Math.min(...boxes.map(({ left }) => left)),
    top: Math.min(...boxes.map(({ top }) => top)),
    right: Math.max(...boxes.map(({ right }) => right)),
    bottom: Math.max(...boxes.map(({ bottom }) => bottom)),
  };
}

/** Where a straightened box lies on the page as it was sent. */
export function marginsOf(page: Sheet, box: Box): Margins {
  const corners = [box.left, box.right]
    .flatMap((x) => [box.top, box.bottom].map((y) => turnPoint(page, x, y)))
    .map(([x, y]) => ({ left: x, right: x, top: y, bottom: y }));
  const { left, top, right, bottom } = boxAround(corners);
  const share = (length: number, of: number): number =>
    Math.round(Math.min(1, Math.max(0, length / of)) * 1e4) / 1e4;
  return {
    left: share(left, page.width),
    top: share(top, page.height),
    right: share(page.width - right, page.width),
    bottom: share(page.height - bottom, page.height),
  };
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;
}
