/** The position of a roll's row in a table of so many, numbered from 1. A roll past either end takes the nearest. */
export function rowOf(roll: number, rows: number): number {
  return Math.max(1, Math.min(rows, roll)) - 1;
}
