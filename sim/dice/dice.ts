import type { Pool } from './pool.ts';

/** The only source of chance. Handing a model other dice makes it sample, replay, follow a script or be solved. */
export interface Dice {
  /** One fair die, 1 to `sides`. */
  die(sides: number): number;
  /** A whole pool in one draw. */
  roll(pool: Pool): number;
  /** A roll of which only passing or failing matters. It falls two ways, not twenty, which keeps exact odds cheap. */
  reaches(pool: Pool, need: number): boolean;
  /**
   * Moves to this actor's own stream for the round (0 to 4,000), so that its dice stay the same in a mirrored trial
   * or a variant whatever was rolled before. Each number may be used once a round. Until the first call, draws come
   * from the round's common stream; later steps of the round carry on in the stream last opened.
   */
  turn(actor: number): void;
  /** For the engine: models never call these two. */
  startScene(scene: number): void;
  startRound(round: number): void;
}
