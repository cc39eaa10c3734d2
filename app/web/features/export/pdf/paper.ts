/** A4 on its side, in the CSS pixels of a desktop dashboard. */
export const PAPER = { width: 1376, height: 973 };
export const POINTS_PER_PIXEL = 841.89 / PAPER.width;
export const MARGIN = 48;
export const GRID_WIDTH = PAPER.width - 2 * MARGIN;
/** From the top margin to the room for the footer. */
export const BODY_HEIGHT = PAPER.height - MARGIN - 64;
/** It leaves room for a section heading above. */
export const TALLEST_TILE = 784;
