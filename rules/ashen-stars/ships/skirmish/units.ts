// Tactics work in whole numbers.

/** Awards are reckoned in quarter points. */
export const POINT = 4;
/** The fight's remaining length is reckoned in sixteenths of a showdown. */
export const SHOWDOWN = 16;
/** Shares are reckoned out of this. */
export const WHOLE = 256;
/** Below any advantage. */
export const HOPELESS = -0x20000000;

/** That share of so many points, to the nearest one. */
export function shareOf(points: number, share: number): number {
  return (Math.imul(points, share) + (WHOLE >> 1)) >> 8;
}
