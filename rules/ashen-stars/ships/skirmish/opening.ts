import type { Dice } from '../../../../sim/index.ts';
import type { Deck } from '../deck.ts';
import { AMBUSH_TEST, DESIGN_TEST, dishOf, MANEUVER, PILOT, SENSE_TROUBLE_TEST, worsening } from '../terms.ts';
import type { SkirmishLog } from './log.ts';
import type { SkirmishPlan } from './plan.ts';
import type { Warship } from './warship.ts';

/** What comes before the first attack. */
export class Opening {
  constructor(
    private readonly plan: SkirmishPlan,
    private readonly deck: Deck,
    private readonly log: SkirmishLog | undefined,
  ) {}

  /** A Voodoo's traded specs (p. 110): the worse ones stand even if the test fails. */
  reconfigure(ship: Warship): void {
    const { upgrades, downgrades, systemsDesign } = ship.side;
    if (upgrades.length === 0) return;
    const { reconfigure_difficulty, reconfigure_step, reconfigure_points: points } = this.plan.rules;
    const difficulty = reconfigure_difficulty + reconfigure_step * upgrades.length + ship.conditionBefore();
    const works = this.deck.test(ship, DESIGN_TEST, undefined, systemsDesign, difficulty) >= 0;
    for (let i = 0; i < upgrades.length; i++) {
      ship.setSpec(downgrades[i], ship.specs[downgrades[i]] + points * worsening(downgrades[i]));
      if (works) ship.setSpec(upgrades[i], ship.specs[upgrades[i]] - points * worsening(upgrades[i]));
    }
    this.log?.reconfigured(ship, works);
  }

  /** Whether a small ship avoids a large one by a toll test, paid from Helm Control and then Output (p. 121). */
  slipsAway(ship: Warship, dice: Dice): boolean {
    const difficulty = ship.enemy.side.escapeDifficulty;
    if (difficulty === 0 || !ship.captain.slipsAway) return false;
    const pilot = ship.serving(PILOT);
    const roll = dice.roll(this.deck.die);
    const toll = Math.max(0, this.deck.needed(pilot.holder.down ? undefined : pilot, difficulty) - roll);
    const canPay = pilot.available() + ship.affordable(toll) >= toll;
    this.log?.toll(ship, roll, toll, canPay);
    if (canPay) ship.divert(toll - pilot.spend(toll));
    return canPay;
  }

  /** Whether the side that tries for surprise gets it (p. 86). */
  surprises(ship: Warship): boolean {
    const { deck } = this;
    const { rules, setup } = this.plan;
    if (setup.surprise_test === 'none') return true;
    if (setup.surprise_test === 'ambush') {
      const pilot = ship.serving(PILOT);
      const spent = pilot.spend(ship.captain.ambushSpend(pilot, rules.ambush_difficulty));
      return deck.test(ship, AMBUSH_TEST, pilot.holder.down ? undefined : pilot, spent, rules.ambush_difficulty) >= 0;
    }
    const { enemy } = ship;
    const spent = Math.min(enemy.side.senseTrouble, enemy.captain.lookoutSpend(setup.sense_trouble_difficulty));
    return deck.test(enemy, SENSE_TROUBLE_TEST, undefined, spent, setup.sense_trouble_difficulty) < 0;
  }

  /** Wide-Eying It (pp. 86-87): the better Maneuver goes first, unless the players pay to. */
  leader(players: Warship): Warship {
    const gap = players.enemy.specs[dishOf(MANEUVER)] - players.specs[dishOf(MANEUVER)];
    if (gap < 0) return players;
    const forGap = gap * this.plan.rules.initiative_gap_cost;
    if (!players.captain.buysInitiative(forGap)) return players.enemy;
    const pilot = players.serving(PILOT);
    const cost = this.plan.rules.initiative_cost + forGap;
    if (pilot.holder.down || pilot.points < cost) return players.enemy;
    this.log?.buysInitiative(pilot.holder, cost);
    pilot.spend(cost);
    return players;
  }
}
