import { LIMITS } from '../../../sim/index.ts';
import { BY_STYLE, type Style } from '../../shared/tactics.ts';
import { least } from './arithmetic.ts';
import type { ShipPlan } from './commission.ts';
import type { Deck } from './deck.ts';
import type { Ability, Officer } from './officer.ts';
import type { Ship } from './ship.ts';
import { OVERRIDING } from './terms.ts';

/** A numeric decision as a model holds it: as written, or else 0 under `plain` and otherwise left to the style. */
export function decided(written: number | undefined, style: Style): number {
  return written ?? (style === 'plain' ? 0 : BY_STYLE);
}

const STRAIN: Record<Style, number> = { plain: 0, cautious: 0, balanced: 2, reckless: LIMITS.stat };

/** How a crew looks after itself and its ship. A decision is the field's value unless that is `BY_STYLE`. */
export class Orders {
  spend: number;
  outputSpend: number;
  athleticsSpend: number;
  strain: number;
  wrenchSpend: number;
  wrenchOutput: number;
  biofuel: number;
  readonly standIns: boolean;
  /** A position in `OVERRIDING`. */
  readonly overriding: number;
  readonly isCautious: boolean;
  readonly isReckless: boolean;
  private readonly usualStrain: number;

  constructor(
    tactics: ShipPlan['tactics'],
    private readonly deck: Deck,
    readonly moreFollow: boolean,
  ) {
    const { style } = tactics;
    this.spend = decided(tactics.spend, style);
    this.outputSpend = decided(tactics.output_spend, style);
    this.athleticsSpend = decided(tactics.athletics_spend, style);
    this.strain = decided(tactics.strain, style);
    this.wrenchSpend = decided(tactics.wrench_spend, style);
    this.wrenchOutput = decided(tactics.wrench_output, style);
    this.biofuel = decided(tactics.biofuel, style);
    this.standIns = tactics.stand_ins ?? style !== 'plain';
    this.overriding = OVERRIDING.indexOf(tactics.probability_override ?? (style === 'plain' ? 'never' : 'vital'));
    this.isCautious = style === 'cautious';
    this.isReckless = style === 'reckless';
    this.usualStrain = STRAIN[style] * deck.rules.strain_cost;
  }

  /** The spend with which a test cannot fail. */
  toBeSure(ability: Ability | undefined, difficulty: number): number {
    return Math.max(0, (this.deck.needed(ability, difficulty) - this.deck.die.min) | 0);
  }

  athleticsFor(officer: Officer, difficulty: number): number {
    return this.athleticsSpend === BY_STYLE ? this.brace(officer, difficulty) : this.athleticsSpend;
  }

  /** Someone whom one bad roll could leave hurt makes sure. The others keep half their points for the next time. */
  private brace({ athletics, health }: Officer, difficulty: number): number {
    const { die, riskyHealth } = this.deck;
    const { points } = athletics;
    const sure = this.toBeSure(athletics, difficulty);
    const kept = this.isCautious ? 0 : (points >> 1) & ((riskyHealth - health) >> 31);
    const spend = least(sure, (points - kept) | 0);
    // Points that could not save even the best roll are kept.
    return spend + die.max - die.min < sure ? 0 : spend;
  }

  /** Nothing is kept back on a ship that is breaking up. */
  athleticsToFlee({ athletics }: Officer, difficulty: number): number {
    return this.athleticsSpend === BY_STYLE ? this.toBeSure(athletics, difficulty) : this.athleticsSpend;
  }

  mostStrain(): number {
    return this.strain === BY_STYLE ? this.usualStrain : this.strain;
  }

  /** Systems Repair has no other use here, so the wrench makes sure, unless later scenes will need the points. */
  wrenchPoints(wrench: Ability, difficulty: number): number {
    if (this.wrenchSpend !== BY_STYLE) return this.wrenchSpend;
    const sure = this.toBeSure(wrench, difficulty);
    return this.moreFollow ? least(sure, (wrench.points + 1) >> 1) : sure;
  }

  /** Only Output that has no better use goes to the wrench. */
  wrenchPower(wrench: Ability, difficulty: number, spare: number): number {
    if (this.wrenchOutput !== BY_STYLE) return this.wrenchOutput;
    return spare === 0 ? 0 : least(spare, this.toBeSure(wrench, difficulty));
  }

  /** Once the ship has run dry: the Athletics that it takes, and the Health too while there is plenty. */
  biofuelFrom({ athletics, health }: Officer, ship: Ship): number {
    if (this.biofuel !== BY_STYLE) return this.biofuel;
    if (ship.power() > 0 || ship.outputCap === 0) return 0;
    const { biofuel_athletics, biofuel_health, hurt_at } = this.deck.rules;
    const keep = this.isReckless ? hurt_at + 1 : hurt_at + Math.ceil(this.deck.damage.mean);
    const spare = this.isCautious ? 0 : Math.max(0, health - keep);
    const affordable = ((athletics.points / biofuel_athletics) | 0) + ((spare / biofuel_health) | 0);
    return affordable < ship.outputCost ? 0 : Math.min(affordable, 2 * ship.outputCost);
  }
}
