import type { Deck } from '../deck.ts';
import type { Ability, Officer } from '../officer.ts';
import type { Warship } from './warship.ts';

/** An enemy this near its target is about to get away. */
const NEARLY_AWAY = 3;

/** When to use the bolt-ons that need a decision: never, at the first chance, or when it pays. */
export class Triggers {
  readonly isAllowed: boolean;
  private readonly isEager: boolean;

  constructor(
    private readonly ship: Warship,
    private readonly deck: Deck,
  ) {
    const { style, use_bolt_ons } = ship.side.tactics;
    this.isAllowed = use_bolt_ons ? use_bolt_ons === 'eager' : style !== 'plain';
    this.isEager = use_bolt_ons ? use_bolt_ons === 'eager' : style === 'reckless';
  }

  /** Larger awards for both ships suit the one that has less far to go. */
  excites(onlyOwnShip: boolean): boolean {
    return this.decide(onlyOwnShip || this.ship.needs() < this.ship.enemy.needs());
  }

  /** Smaller awards for both suit the one that has further. */
  dampens(onlyOwnShip: boolean): boolean {
    return this.decide(onlyOwnShip || this.ship.needs() > this.ship.enemy.needs());
  }

  /** A refill for both is worth having when it gives this ship more. */
  refills(): boolean {
    const { ship } = this;
    if (this.isEager) return ship.output === 0;
    const gain = ship.plan.output - ship.output;
    return this.isAllowed && 2 * gain >= ship.plan.output && gain > ship.enemy.plan.output - ship.enemy.output;
  }

  spikes(stratco: Ability): boolean {
    const { enemy } = this.ship;
    return enemy.needs() <= NEARLY_AWAY && this.decide(this.deck.die.mean + stratco.points > enemy.points);
  }

  /** The rider costs more than a rocking is worth, unless the Output would go unspent. */
  stings(cost: number): boolean {
    return this.decide(this.ship.captain.stratagem.spareOutput() * this.ship.outputCost >= cost);
  }

  pressurizes(patient: Officer): boolean {
    return this.decide(this.deck.injury.isHurt(patient) || this.ship.captain.stratagem.spareOutput() > 0);
  }

  private decide(pays: boolean): boolean {
    return this.isEager || (this.isAllowed && pays);
  }
}
