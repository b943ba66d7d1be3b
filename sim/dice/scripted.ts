import type { Dice } from './dice.ts';
import type { Pool } from './pool.ts';

/** Dice that fall as listed, face by face, for replaying a book's worked example. */
export class ScriptedDice implements Dice {
  /** The faces not yet rolled. */
  readonly left: number[];

  constructor(faces: readonly number[]) {
    this.left = [...faces];
  }

  die(sides: number): number {
    const face = this.left.shift();
    if (face === undefined) throw new Error(`the script has no face left for a d${sides}`);
    if (face < 1 || face > sides) throw new Error(`the script's ${face} is not a face of a d${sides}`);
    return face;
  }

  roll(pool: Pool): number {
    return pool.throwFaces((sides) => this.die(sides));
  }

  reaches(pool: Pool, need: number): boolean {
    return this.roll(pool) >= need;
  }

  turn(): void {}
  startScene(): void {}
  startRound(): void {}
}
