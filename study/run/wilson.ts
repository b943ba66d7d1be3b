// Apart from the other intervals, which need Node, as the charts use it too.

/** The normal quantile for 95%. */
export const Z = 1.959963984540054;

/** Wilson's interval about a share. `pull` is the quantile squared, over the number of independent trials. */
export function wilson(share: number, pull: number): { low: number; high: number } {
  const centre = (share + pull / 2) / (1 + pull);
  const half = Math.sqrt(pull * share * (1 - share) + pull ** 2 / 4) / (1 + pull);
  return { low: Math.max(0, centre - half), high: Math.min(1, centre + half) };
}
