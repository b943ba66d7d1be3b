import type { Dice, Measure, Model, Passage, Sheet, Step, Table } from '../../../sim/index.ts';
import { AGAIN, DONE, NEXT_ROUND } from '../../../sim/index.ts';
import type { Output } from '../../shared/keys.ts';
import { damageIn, ending, reportCasualties, reportFight, STANDING } from '../../shared/measures.ts';
import type { Crew } from '../adventure/party.ts';
import { disembark, embark, type Posts } from '../adventure/posts.ts';
import { PIRATE_DICE } from '../character.ts';
import { Actions } from './actions.ts';
import type { RULES } from './kind.ts';
import { Ship, type ShipPlan } from './ship.ts';

export type SkirmishRules = Output<typeof RULES>;

export interface SkirmishPlan {
  readonly rules: SkirmishRules;
  readonly maxRounds: number;
  readonly sides: readonly ShipPlan[];
}

const DAMAGE = damageIn('damage points');
const AUX_SPENT: Measure = { name: 'aux_spent', label: 'Auxiliary energy spent', unit: 'units' };
const BOARDED: Measure = { name: 'boarded', label: 'Wins by boarding' };
const ACROSS: Measure = { name: 'across', label: 'Boarders across', unit: 'boarders' };
const QUIRK: Measure = { name: 'quirk', label: 'A quirk occurs' };
const ENDS_DESTROYED = ending('destroyed', 'a side is destroyed');
const ENDS_BOARDED = ending('boarded', 'a ship is boarded');

const QUIRKS = 0;
const INITIATIVE = 1;
const DEFENCE = 2;
const SHOOTING = 3;
/** When a creature is slain, the next rolls its own dodge against the shots that remain. */
const NEW_DODGE = 4;
const BOARDING = 5;

/** More would fall too many ways for exact odds, and fewer would slow sampling. */
const SHOTS_A_STEP = 2;
const NOBODY = -1;
/** Each side has a stream of dice for each of these, so that one more roll in one leaves the others as they were. */
const POWER_STREAM = 0;
const FIRE_STREAM = 2;
const BOARDING_STREAM = 4;

/** Where the battle stands. */
class Battle {
  phase = QUIRKS;
  /** The positions of the side with the initiative and of the side whose turn it is. */
  leader = 0;
  active = 0;
  dodge = 0;
  /** The gunner or boarder who rolls next. */
  next = 0;
  across = 0;
  winner = NOBODY;
}

/** A space battle (l. 40-55). */
export class Skirmish implements Model<Crew, Posts> {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters: object[];
  private readonly ships: Ship[];
  private readonly actions: Actions;
  private readonly battle = new Battle();
  private readonly rollsEachRound: boolean;
  private readonly ownShieldsBar: boolean;

  constructor(
    private readonly plan: SkirmishPlan,
    table: Table,
  ) {
    this.maxRounds = plan.maxRounds;
    this.ships = plan.sides.map((side, at) => new Ship(side, at, table));
    this.actions = new Actions(plan.rules, this.ships, table);
    this.rollsEachRound = plan.rules.initiative === 'each-round';
    this.ownShieldsBar = plan.rules.boarding_shields === 'both';
    this.state = [this.battle, ...this.ships.flatMap((ship) => [ship, ship.gunners, ...ship.boarders])];
    this.counters = this.ships.map(({ spent }) => spent);
  }

  start(): void {
    const { battle, ships } = this;
    ships[0].start();
    ships[1].start();
    battle.phase = QUIRKS;
    battle.leader = battle.active = battle.dodge = battle.next = battle.across = 0;
    battle.winner = NOBODY;
  }

  opening(dice: Dice): Step {
    const { battle, ships, actions } = this;
    if (battle.phase === QUIRKS) {
      ships[0].on['battle-start']?.(ships[1]);
      ships[1].on['battle-start']?.(ships[0]);
      actions.testQuirks(ships[0], ships[1], dice);
      actions.testQuirks(ships[1], ships[0], dice);
      battle.phase = INITIATIVE;
      if (this.isOver()) return DONE;
      return this.rollsEachRound ? NEXT_ROUND : AGAIN;
    }
    this.rollInitiative(dice);
    if (this.isOver()) return DONE;
    return battle.phase === INITIATIVE ? AGAIN : NEXT_ROUND;
  }

  step(dice: Dice): Step {
    const { battle } = this;
    const ship = this.ships[battle.active];
    const target = this.ships[1 - battle.active];
    if (battle.phase === DEFENCE) this.defend(ship, target, dice);
    else if (battle.phase !== SHOOTING) return this.otherStep(ship, target, dice);
    const last = Math.min(ship.shots, battle.next + SHOTS_A_STEP);
    while (battle.next < last && target.hull > 0 && ship.hull > 0) {
      this.actions.shoot(ship, target, battle.next++, battle.dodge, dice);
    }
    if (this.isOver()) return DONE;
    if (battle.next < ship.shots) return AGAIN;
    battle.next = battle.dodge = 0;
    if (ship.boarders.length === 0 || !this.isOpen(ship, target)) return this.endTurn(target);
    battle.phase = BOARDING;
    dice.turn(BOARDING_STREAM + ship.position);
    return AGAIN;
  }

  track(out: Sheet): void {
    for (let side = 0; side < 2; side++) {
      const ship = this.ships[side];
      out.about(ship.name);
      out.count(DAMAGE, ship.damage);
      if (ship.plan.isCreature) out.count(STANDING, ship.left);
    }
  }

  report(out: Sheet, rounds: number): void {
    const { ships, battle } = this;
    const destroyed = ships[0].left === 0 || ships[1].left === 0;
    const boarded = !destroyed && battle.winner !== NOBODY;
    reportFight(out, ships, battle.winner, !destroyed && !boarded, rounds);
    out.chance(ENDS_DESTROYED, destroyed);
    out.chance(ENDS_BOARDED, boarded);
    for (let side = 0; side < 2; side++) {
      const ship = ships[side];
      const hasBoarded = boarded && battle.winner === side;
      out.about(ship.name);
      out.count(DAMAGE, ship.damage);
      out.chance(BOARDED, hasBoarded);
      out.count(ACROSS, hasBoarded ? battle.across : 0);
      out.count(AUX_SPENT, ship.spent.auxEnergy);
      out.count(PIRATE_DICE, ship.spent.pirateDice);
      out.chance(QUIRK, ship.hasQuirk);
      if (ship.boarders.length > 0) reportCasualties(out, ship.name, ship.boarders, false);
    }
  }

  enter(crew: Crew, posts: Posts): void {
    embark(this.ships[0], crew, posts, this.plan.rules.pirate_die_healing, this.actions.log?.log);
  }

  leave(crew: Crew): Passage {
    const { ships, battle } = this;
    disembark(ships[0], crew);
    if (battle.winner === NOBODY && ships[0].left > 0) this.actions.log?.stalemate();
    if (battle.winner === 0) return 'through';
    return battle.winner === 1 ? 'stopped' : 'failed';
  }

  /** Ties are rolled again, unless they cannot fall otherwise; then the first side leads. */
  private rollInitiative(dice: Dice): void {
    const { battle, ships, actions } = this;
    const lead = actions.initiative(ships[0], ships[1], dice) - actions.initiative(ships[1], ships[0], dice);
    if (lead === 0 && (actions.pools.varies(ships[0].pilot) || actions.pools.varies(ships[1].pilot))) return;
    battle.leader = battle.active = lead < 0 ? 1 : 0;
    battle.phase = DEFENCE;
    actions.log?.leads(ships[battle.leader]);
  }

  private defend(ship: Ship, target: Ship, dice: Dice): void {
    const { actions, battle } = this;
    dice.turn(POWER_STREAM + ship.position);
    ship.on['turn-start']?.(target);
    target.on['under-fire']?.(ship);
    const spent = actions.spendOnDodge(target);
    let size = target.dodgeDice + spent * actions.pools.boost;
    size += actions.divert(target, ship, size, dice);
    dice.turn(FIRE_STREAM + ship.position);
    battle.dodge = actions.dodge(target, ship, size, spent, dice);
    battle.phase = SHOOTING;
  }

  private otherStep(ship: Ship, target: Ship, dice: Dice): Step {
    const { battle } = this;
    if (battle.phase === BOARDING) return this.board(ship, target, dice);
    if (battle.phase === INITIATIVE) this.rollInitiative(dice);
    else {
      battle.dodge = this.actions.dodge(target, ship, target.dodgeDice, 0, dice);
      battle.phase = SHOOTING;
    }
    return this.isOver() ? DONE : AGAIN;
  }

  /** l. 51 */
  private isOpen(ship: Ship, target: Ship): boolean {
    return target.shields + target.extraShields === 0 && !(this.ownShieldsBar && ship.shields > 0);
  }

  private board(ship: Ship, target: Ship, dice: Dice): Step {
    const { actions, battle } = this;
    battle.across += +actions.board(ship, target, ship.boarders[battle.next++], battle.across > 0, dice);
    if (this.isOver()) return DONE;
    if (battle.next < ship.boarders.length) return AGAIN;
    battle.next = 0;
    if (battle.across === 0) return this.endTurn(target);
    battle.winner = ship.position;
    actions.log?.boarded(target, battle.across);
    return DONE;
  }

  private endTurn(target: Ship): Step {
    const { battle } = this;
    target.extraShields = 0;
    battle.active = target.position;
    const isRoundOver = battle.active === battle.leader;
    battle.phase = isRoundOver && this.rollsEachRound ? INITIATIVE : DEFENCE;
    return isRoundOver ? NEXT_ROUND : AGAIN;
  }

  /** An effect may destroy either side at any moment. */
  private isOver(): boolean {
    const { ships } = this;
    return (ships[0].hull === 0 || ships[1].hull === 0) && this.countWrecks();
  }

  private countWrecks(): boolean {
    const { ships, battle } = this;
    for (let side = 0; side < 2; side++) if (ships[side].hull === 0) ships[side].on.destroyed?.(ships[1 - side]);
    for (let side = 0; side < 2; side++) {
      if (ships[side].hull > 0) continue;
      ships[side].loseOne();
      this.actions.log?.destroyed(ships[side]);
      if (side !== battle.active && battle.phase === SHOOTING) battle.phase = NEW_DODGE;
    }
    if (ships[0].left > 0 && ships[1].left > 0) return false;
    if (ships[0].left + ships[1].left > 0) battle.winner = ships[0].left > 0 ? 0 : 1;
    return true;
  }
}
