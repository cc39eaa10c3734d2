export interface Rect {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A piece of one line of text, from the left end of its baseline. */
export interface TextRun {
  /** In the order that it is seen in, from left to right. */
  text: string;
  x: number;
  y: number;
  width: number;
  size: number;
  /** Clockwise, in radians. */
  angle: number;
}

/** Part of the page as SVG, in CSS pixels from its top left corner. */
export interface Picture {
  width: number;
  height: number;
  markup: string;
  texts: TextRun[];
  /** The rows, cells and lines of text that a page break must not cross. */
  solids: Rect[];
}

/** What is gathered while an element is copied. */
export interface Sketch extends Pick<Picture, 'texts' | 'solids'> {
  /** From the viewport to the picture. */
  place(rect: DOMRectReadOnly): Rect;
  toPicture: DOMMatrix;
  /** An id that no other picture on the same sheet has. */
  newId(): string;
  paint(color: string): Paint | undefined;
  pen: CanvasRenderingContext2D;
}

export interface Paint {
  color: string;
  opacity?: number;
}

export function contains(rect: Rect, x: number, y: number): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}
