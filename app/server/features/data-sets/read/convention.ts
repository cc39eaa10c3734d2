/**
 * One of two ways to write something, such as day or month first. Cells are read the assumed way,
 * while those that can be read only one way are counted as evidence.
 */
export class Convention<Way extends string> {
  private readonly votes = new Map<Way, number>();
  /** The first cell that means something different each way. */
  ambiguous: string | undefined;

  constructor(readonly assumed: Way) {}

  /** Takes a cell's reading each way, undefined where it has none. */
  choose(text: string, readings: [Way, string | undefined][]): string | undefined {
    const [first, second] = readings.filter(([, reading]) => reading !== undefined);
    if (first && !second) this.vote(first[0]);
    if (first && second && first[1] !== second[1]) this.ambiguous ??= text;
    return readings.find(([way]) => way === this.assumed)?.[1];
  }

  vote(way: Way): void {
    this.votes.set(way, (this.votes.get(way) ?? 0) + 1);
  }

  /** The way with the most evidence, if there is any. */
  get evident(): Way | undefined {
    return [...this.votes].sort(([, a], [, b]) => b - a)[0]?.[0];
  }

  get contradicted(): boolean {
    return this.votes.size > 1;
  }
}
