import type { Dice } from '../dice/dice.ts';
import type { Pool } from '../dice/pool.ts';

/** Dice that fall a different way each time a step is played, until every way has been seen. */
export class EnumeratingDice implements Dice {
  /** Of the way that they have fallen so far. */
  chance = 1;
  private readonly choices: number[] = [];
  private readonly sizes: number[] = [];
  private rolled = 0;

  die(sides: number): number {
    this.chance /= sides;
    return this.choose(sides) + 1;
  }

  roll(pool: Pool): number {
    const choice = this.choose(pool.outcomes.length);
    this.chance *= pool.chances[choice];
    return pool.outcomes[choice];
  }

  reaches(pool: Pool, need: number): boolean {
    if (need <= pool.min || need > pool.max) return need <= pool.min;
    const [passes, chance] = [this.choose(2) === 1, pool.chanceOfAtLeast(need)];
    this.chance *= passes ? chance : Math.max(0, 1 - chance);
    return passes;
  }

  turn(): void {}
  startScene(): void {}
  startRound(): void {}

  /** Moves on like an odometer. After the last way it gives false, and is ready for another step. */
  nextWay(): boolean {
    const { choices, sizes } = this;
    this.chance = 1;
    this.rolled = 0;
    while (choices.length > 0 && ++choices[choices.length - 1] === sizes[sizes.length - 1]) {
      choices.pop();
      sizes.pop();
    }
    return choices.length > 0;
  }

  private choose(size: number): number {
    if (this.rolled === this.choices.length) {
      this.choices.push(0);
      this.sizes.push(size);
    }
    return this.choices[this.rolled++];
  }
}
