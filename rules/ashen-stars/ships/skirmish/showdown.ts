import type { Dice, Pool } from '../../../../sim/index.ts';
import { most, reaches } from '../arithmetic.ts';
import type { Deck } from '../deck.ts';
import type { Ability } from '../officer.ts';
import { MAIN_DICE, STRATCO, TRICKBAG } from '../terms.ts';
import type { Extras } from './extras.ts';
import type { SkirmishLog } from './log.ts';
import type { Outlook } from './outlook.ts';
import type { Rerolls } from './rerolls.ts';
import type { SkirmishRules } from './rules.ts';
import { BOTH } from './stages.ts';
import type { Warship } from './warship.ts';

/** One attack's showdown (pp. 78, 87-89), from the spends to the last reroll. */
export class Showdown {
  /** The attacker's seat. */
  attacker = 0;
  mode = 0;
  /** 1 if the attack is egged. */
  egged = 0;
  /** The seat whose die is to be rolled next, or `BOTH`. */
  private rolling = BOTH;
  private readonly first: Warship;
  private readonly second: Warship;
  private readonly die: Pool;
  /** Whether either side leaves its bids to the style, or an effect could make it. */
  private readonly needsOutlook: boolean;
  private readonly eggBonus: number;

  constructor(
    private readonly ships: readonly Warship[],
    rules: SkirmishRules,
    private readonly outlook: Outlook,
    private readonly deck: Deck,
    private readonly rerolls: Rerolls,
    private readonly extras: Extras | undefined,
    private readonly log: SkirmishLog | undefined,
  ) {
    [this.first, this.second] = ships;
    this.die = deck.die;
    this.needsOutlook = ships.some(({ captain, side }) => captain.bidsByStyle() || side.effects.length > 0);
    this.eggBonus = rules.egg_bonus;
  }

  /** The attacker marks its tracker, and both sides spend without seeing what the other does. */
  open(attacker: Warship, mode: number, dice: Dice): void {
    const { extras } = this;
    const defender = attacker.enemy;
    const eggs = attacker.eggs(mode);
    attacker.mark(mode);
    const egged = extras?.declare(attacker, mode, eggs) ?? eggs;
    this.mode = mode;
    this.egged = egged;
    attacker.bonus = attacker.resultEdge;
    defender.bonus = (defender.resultEdge + Math.imul(egged, this.eggBonus)) | 0;
    extras?.beforeSpends(attacker, mode, egged);
    if (this.needsOutlook) this.outlook.survey(attacker, mode);
    const edge = (attacker.bonus - defender.bonus) | 0;
    this.commit(attacker, mode, edge);
    this.commit(defender, mode, (0 - edge) | 0);
    dice.turn(MAIN_DICE);
  }

  /** 1 for the attacker. */
  attacks(ship: Warship): number {
    return 1 ^ ship.seat ^ this.attacker;
  }

  /** `edge` is by how much the ship is known to lead before any spends. */
  private commit(ship: Warship, mode: number, edge: number): void {
    const { captain } = ship;
    const ability = ship.serving(mode);
    const bid = captain.poolBid(ability, mode, edge);
    const own = ability.spend(bid);
    const lent = own < bid ? this.transfer(ship, ability, bid - own) : 0;
    const power = ship.divert(captain.outputBid((own + lent) | 0, edge));
    ship.spent = (own + lent + power) | 0;
    this.extras?.afterSpends(ship, ability, own, lent, power);
  }

  /** What the stratco lends an officer who is short of points. */
  private transfer(ship: Warship, { holder }: Ability, shortfall: number): number {
    return ship.borrows() && !holder.down && this.mode !== TRICKBAG ? ship.posts[STRATCO].spend(shortfall) : 0;
  }

  /** Rolls whichever dice are due. Gives the winner, unless there is more to roll. */
  roll(dice: Dice): Warship | undefined {
    const { first, second, rolling } = this;
    if (rolling !== 1) this.rollFor(first, dice);
    if (rolling !== 0) this.rollFor(second, dice);
    this.rolling = BOTH;
    let lead = this.lead();
    // A tie goes to the larger spend (p. 78).
    if (lead === 0) lead = (first.spent - second.spent) | 0;
    if (lead === 0) {
      this.log?.tie();
      if (this.die.min < this.die.max) return undefined;
      // Dice that cannot differ would tie for ever.
      lead = this.attacker === 0 ? 1 : -1;
    }
    const winner = this.ships[lead >>> 31];
    const loser = winner.enemy;
    if (!loser.captain.mayReroll() || !this.buysReroll(loser)) return winner;
    this.rolling = loser.seat;
    return undefined;
  }

  private rollFor(ship: Warship, dice: Dice): void {
    const roll = dice.roll(this.die);
    ship.die = this.extras?.rolled(ship, roll, this.mode, this.attacks(ship)) ?? roll;
  }

  /** The first side's result less the second's. */
  private lead(): number {
    const { first, second } = this;
    return (first.die + first.spent + first.bonus - second.die - second.spent - second.bonus) | 0;
  }

  margin(): number {
    const lead = this.lead();
    return most(lead, 0 - lead);
  }

  /** A reroll by Naval Tactics or by Probability Override, bought only if the best roll would win. */
  private buysReroll(ship: Warship): boolean {
    const toWin = ship.die + this.margin() + reaches(ship.enemy.spent, ship.spent);
    const { holder } = ship.serving(this.mode);
    if (toWin > this.die.max || holder.down || ship.rerolls >= this.rerolls.limit) return false;
    const isBought =
      this.stratcoPays(ship, toWin) || (ship.captain.wantsOverride(toWin) && this.deck.overrides(ship, holder, true));
    if (isBought) ship.rerolls++;
    return isBought;
  }

  private stratcoPays(ship: Warship, toWin: number): boolean {
    if (!ship.coordinates || this.mode === TRICKBAG || !this.rerolls.canPay(ship)) return false;
    if (!ship.captain.wantsReroll(this.mode, this.attacks(ship), toWin)) return false;
    this.rerolls.pay(ship);
    return true;
  }

  start(): void {
    this.attacker = 0;
    this.rolling = BOTH;
    this.clear();
  }

  clear(): void {
    this.mode = 0;
    this.egged = 0;
    this.first.standDown();
    this.second.standDown();
  }
}
