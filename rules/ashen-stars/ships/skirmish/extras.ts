import type { Deck } from '../deck.ts';
import type { Ability } from '../officer.ts';
import type { SkirmishLog } from './log.ts';
import type { Numbers } from './numbers.ts';
import type { SkirmishRules } from './rules.ts';
import type { Warship } from './warship.ts';

/**
 * The moments of an attack at which traits, bolt-ons, other ships, effects, optional rules and the replay come in. A
 * skirmish with none of those has no `Extras`, so that it pays for one test at each moment and no more.
 */
export class Extras {
  /** Whether any of the moments below could do anything, outside a replay. */
  static areNeeded(ships: readonly Warship[], rules: SkirmishRules): boolean {
    const hasGear = ({ isEnhanced, boltOns, side }: Warship): boolean =>
      isEnhanced ||
      !!boltOns ||
      side.effects.length + side.escorts.length > 0 ||
      side.crew.some(({ boost }) => boost !== 0);
    return rules.hurt_showdown_penalty > 0 || ships.some(hasGear);
  }

  constructor(
    private readonly rules: SkirmishRules,
    private readonly deck: Deck,
    private readonly numbers: Numbers | undefined,
    private readonly log: SkirmishLog | undefined,
  ) {}

  openTurn(attacker: Warship): void {
    const defender = attacker.enemy;
    if (defender.isEnhanced) this.deck.regenerate(defender);
    if (attacker.isEnhanced) {
      this.deck.regenerate(attacker);
      this.deck.biofuel(attacker);
    }
    attacker.on['turn-start']?.(defender);
  }

  /** Gives 1 if the attack still counts as egged. */
  declare(attacker: Warship, mode: number, eggs: number): number {
    this.log?.attack(attacker, mode, eggs === 1);
    return eggs === 1 && !attacker.boltOns?.masksEgging() ? 1 : 0;
  }

  beforeSpends(attacker: Warship, mode: number, egged: number): void {
    const defender = attacker.enemy;
    attacker.bonus = attacker.on['before-showdown']?.(defender, attacker.bonus, mode, 1, egged) ?? attacker.bonus;
    defender.bonus = defender.on['before-showdown']?.(attacker, defender.bonus, mode, 0, egged) ?? defender.bonus;
  }

  afterSpends(ship: Warship, ability: Ability, own: number, lent: number, power: number): void {
    const { holder } = ability;
    if (!holder.down)
      ship.bonus += ability.boost - (this.deck.injury.isHurt(holder) ? this.rules.hurt_showdown_penalty : 0);
    this.log?.commits(ship, ability, own, lent, power);
  }

  /** Gives the roll that stands. */
  rolled(ship: Warship, roll: number, mode: number, attacks: number): number {
    this.log?.rolls(ship, roll);
    return ship.on['showdown-roll']?.(ship.enemy, roll, mode, attacks) ?? roll;
  }

  /** Gives what bolt-ons add to the award. */
  won(winner: Warship, mode: number, margin: number): number {
    this.log?.wins(winner, margin);
    return winner.boltOns?.onWin(mode) ?? 0;
  }

  /** Gives the award that stands. */
  earned(winner: Warship, award: number, mode: number, attacked: number, margin: number): number {
    const loser = winner.enemy;
    const claimed = winner.on['showdown-won']?.(loser, award, mode, attacked, margin) ?? award;
    return loser.on['showdown-lost']?.(winner, claimed, mode, 1 - attacked, margin) ?? claimed;
  }

  scored(winner: Warship, award: number): void {
    const loser = winner.enemy;
    this.log?.award(winner, award);
    if (loser.escorts > 0) this.numbers?.knockOutEscorts();
    winner.boltOns?.afterShowdown();
    loser.boltOns?.afterShowdown();
  }

  /** Gives the Difficulty of the casualty tests. */
  rocked(ship: Warship, difficulty: number): number {
    const sparked = difficulty + (ship.enemy.boltOns?.sparks ?? 0);
    this.deck.log?.rocked(ship);
    return ship.on.rocked?.(ship.enemy, sparked) ?? sparked;
  }
}
