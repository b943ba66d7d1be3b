import type { SkirmishLog } from './log.ts';
import type { SkirmishRules } from './rules.ts';
import type { Warship } from './warship.ts';

/** Uneven Fights (pp. 98-100): the players' allies and the enemy's escorts, who act only as modifiers. */
export class Numbers {
  constructor(
    private readonly players: Warship,
    private readonly enemy: Warship,
    private readonly rules: SkirmishRules,
    private readonly log: SkirmishLog | undefined,
  ) {}

  /** Sets each side's modifiers from the ships still active. */
  count(): void {
    const { players, enemy, rules } = this;
    const against =
      enemy.side.escorts.length > 0 ? rules.outnumbered_penalty * (enemy.escorts + +rules.outnumbered_counts_lead) : 0;
    const isBacked = players.allies > 0 || (players.side.allies > 0 && rules.allies_bonus_lingers);
    const backing = isBacked ? rules.ally_bonus * (rules.allies_base + players.allies) : 0;
    players.resultEdge = backing - against;
    players.awardEdge = rules.ally_bonus * players.allies - against;
    enemy.awardEdge = against - backing;
  }

  /** An engaging crew knocks out an escort at each threshold on the way to its target. */
  knockOutEscorts(): void {
    const { players, enemy } = this;
    while (
      enemy.escorts > 0 &&
      players.isEngaging() &&
      players.needs() <= this.rules.outnumbered_engage_step * enemy.escorts
    ) {
      enemy.loseEscort();
      this.log?.escortOut(enemy);
    }
    this.count();
  }

  loseAllies(): void {
    const { players, rules } = this;
    for (let lost = 0; lost < rules.rock_allies && players.allies > 0; lost++) {
      players.allies--;
      this.log?.allyOut(players);
    }
    this.count();
  }
}
