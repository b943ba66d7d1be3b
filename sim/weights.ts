/** How much weight (trials, or probability) lies on each whole value. */
export type Weights = Map<number, number>;

export function addWeight(rows: Weights[], row: number, value: number, weight: number): void {
  rows[row] ??= new Map();
  rows[row].set(value, (rows[row].get(value) ?? 0) + weight);
}

/** Where the first track's weights lie for trials that are still going after `round`, or that ended in it. */
export function curveRow(tracks: number, round: number, ended: boolean): number {
  return (2 * round + (ended ? 1 : 0)) * tracks;
}
