/** The most of these ascending positions that lie closer than `pitch` to one another. */
export function depthOf(positions: number[], pitch: number): number {
  let [first, most] = [0, 0];
  positions.forEach((position, at) => {
    while (position - (positions[first] ?? position) >= pitch) first++;
    most = Math.max(most, at - first + 1);
  });
  return most;
}

/**
 * For each ascending position, the free row nearest the middle: 0, −1, 1, −2 and so on. No dot
 * moves along the axis, and no more rows are used than `depthOf` says.
 */
export function dodge(positions: number[], pitch: number): number[] {
  const lastInRow: number[] = [];
  let row = 0;
  return positions.map((position, at) => {
    // The rows that were taken for the same position still are.
    if (position !== positions[at - 1]) row = 0;
    while (position - (lastInRow[row] ?? -Infinity) < pitch) row++;
    lastInRow[row] = position;
    return row % 2 === 0 ? row / 2 : -(row + 1) / 2;
  });
}
