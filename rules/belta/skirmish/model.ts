import {
  AGAIN,
  type Dice,
  DONE,
  type Measure,
  type Model,
  NEXT_ROUND,
  type Passage,
  type Pool,
  poolOf,
  type Sheet,
  type Step,
  scored,
  type Table,
} from '../../../sim/index.ts';
import { damageIn, ending, reportFight } from '../../shared/measures.ts';
import { BY_STYLE } from '../../shared/tactics.ts';
import type { Crew } from '../adventure/party.ts';
import { type ConsoleRules, DRONES, HACKING, WEAPONS } from '../ships/console.ts';
import { RAMMING } from '../ships/events.ts';
import { JUMP, NONE, RAM } from '../ships/manoeuvres.ts';
import { Ship, type ShipPlan } from '../ships/ship.ts';
import { Volley } from '../ships/volley.ts';
import { Forecast } from './forecast.ts';
import { Helm, type HelmRules, type Orders } from './helm.ts';
import { SkirmishLog } from './log.ts';
import { Captain } from './tactics.ts';

export interface SkirmishPlan {
  readonly rules: ConsoleRules &
    HelmRules & { initiative: 'order' | 'exclusive'; initiative_roll: string; initiative_on: number };
  readonly maxRounds: number;
  readonly sides: readonly (ShipPlan & { orders: Orders })[];
}

const DAMAGE = damageIn('HP');
const BOTH_OUT: Measure = { name: 'both_out', label: 'Both ships are wrecked' };
const SHOT_DOWN = ending('wrecked', 'a ship is wrecked by an attack');
const RAMMED = ending('rammed', 'a ship is wrecked in a ram');
const MUTUAL = ending('both_out', 'both ships are wrecked');

/** A ship's place in the order of a round: an attack from a console, or a ram. */
interface Action {
  readonly side: number;
  readonly from: number;
  readonly helm: Helm;
  readonly enemyHelm: Helm;
  readonly volley: Volley;
}

/** Ship combat (l. 21-28). A step plays up to the end of the next attack. */
export class Skirmish implements Model<Crew> {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters = [];
  private readonly turn = { actionsTaken: 0, leader: 0, endedInRam: false };
  /** The order of a round, by who leads it. */
  private readonly sequences: Action[][];
  private readonly ships: Ship[];
  private readonly first: Helm;
  private readonly second: Helm;
  private readonly captains: Captain[];
  /** Gives the leader's position. */
  private readonly initiative: Pool;
  private readonly leaderActsAlone: boolean;
  private readonly hasEffects: boolean;
  private readonly log: SkirmishLog | undefined;

  constructor({ rules, maxRounds, sides }: SkirmishPlan, table: Table) {
    const ships = sides.map((side) => new Ship(side, rules, table));
    const helms = ships.map((ship, at) => new Helm(ship, sides[at].orders, rules));
    const forecasts = ships.map((ship, at) => new Forecast(ship, helms[at].attacks, ships[1 - at]));
    const volleys = ships.map((ship, at) => new Volley(ship, ships[1 - at], table.log));
    this.maxRounds = maxRounds;
    this.ships = ships;
    [this.first, this.second] = helms;
    this.captains = helms.map(
      (helm, at) => new Captain(helm, helms[1 - at], forecasts[at], forecasts[1 - at], table.savesForLater(at)),
    );
    this.initiative = scored(poolOf(rules.initiative_roll), (roll) => Number(roll > rules.initiative_on));
    this.leaderActsAlone = rules.initiative === 'exclusive';
    this.hasEffects = sides.some(({ effects }) => effects.length > 0);

    const mayAct = ({ helm, from }: Action): boolean =>
      from === RAMMING ? this.hasEffects || helm.mightRam() : helm.attacks.includes(from);
    this.sequences = [0, 1].map((leader) =>
      [HACKING, RAMMING, WEAPONS, DRONES]
        .flatMap((from) => (this.leaderActsAlone ? [leader] : [leader, 1 - leader]).map((side) => ({ side, from })))
        .map(({ side, from }) => ({ side, from, helm: helms[side], enemyHelm: helms[1 - side], volley: volleys[side] }))
        .filter(mayAct),
    );
    this.state = [this.turn, ...ships, ...helms, ...ships.flatMap(({ consoles }) => consoles)];
    this.log = table.log && new SkirmishLog(table.log);
  }

  start(): void {
    this.turn.actionsTaken = this.turn.leader = 0;
    this.turn.endedInRam = false;
    this.first.start();
    this.second.start();
  }

  step(dice: Dice): Step {
    const { turn } = this;
    if (turn.actionsTaken === 0 && this.open(dice)) return DONE;
    const order = this.sequences[turn.leader];
    while (turn.actionsTaken < order.length) {
      const action = order[turn.actionsTaken++];
      if (action.from === RAMMING) {
        if (action.helm.ship.flying === RAM && this.ram(action)) return DONE;
      } else if (this.attack(dice, action)) {
        if (this.isOver()) return DONE;
        if (turn.actionsTaken < order.length) return AGAIN;
      }
    }
    return this.close();
  }

  track(out: Sheet): void {
    out.about(this.first.ship.name);
    out.count(DAMAGE, this.first.ship.damage);
    out.about(this.second.ship.name);
    out.count(DAMAGE, this.second.ship.damage);
  }

  report(out: Sheet, rounds: number): void {
    const { ships, turn } = this;
    const flying = +(ships[0].hp > 0) + +(ships[1].hp > 0);
    reportFight(out, ships, flying === 1 ? +(ships[1].hp > 0) : -1, flying === 2, rounds);
    out.chance(BOTH_OUT, flying === 0);
    out.chance(SHOT_DOWN, flying === 1 && !turn.endedInRam);
    out.chance(RAMMED, flying === 1 && turn.endedInRam);
    out.chance(MUTUAL, flying === 0);
    this.track(out);
  }

  enter(crew: Crew): void {
    this.ships[0].hp = this.ships[0].startingHp = crew.hp;
  }

  /** A stalemate is no victory, but the ship flies on. */
  leave(crew: Crew): Passage {
    crew.hp = this.ships[0].hp;
    if (crew.hp === 0) return 'stopped';
    return this.ships[1].hp === 0 ? 'through' : 'failed';
  }

  /** Initiative and manoeuvres. Says whether effects have ended the fight. */
  private open(dice: Dice): boolean {
    if (this.hasEffects && this.fire('start-of-round')) return true;
    const rolled = dice.roll(this.initiative);
    const leader = this.hasEffects ? this.contestLead(rolled) : rolled;
    this.turn.leader = leader;
    this.log?.lead(this.ships[leader], this.leaderActsAlone);
    const first = this.choose(0, this.first);
    const second = this.choose(1, this.second);
    if (first !== NONE) this.declare(this.first, this.second, first);
    if (second !== NONE) this.declare(this.second, this.first, second);
    return this.hasEffects && this.isOver();
  }

  private contestLead(rolled: number): number {
    const { ships } = this;
    let leader = rolled;
    for (let side = 0; side < 2; side++) {
      const hook = ships[side].on['after-initiative'];
      if (hook) leader = hook(ships[1 - side], +(leader === side)) ? side : 1 - side;
    }
    return leader;
  }

  private choose(side: number, helm: Helm): number {
    const { orders } = helm.ship;
    if (!helm.isDue() || orders === NONE) return NONE;
    if (!helm.canSteer() || (this.leaderActsAlone && side !== this.turn.leader)) return NONE;
    const wanted = orders === BY_STYLE ? this.captains[side].choose() : orders;
    return helm.mayFly(wanted) ? wanted : NONE;
  }

  private declare(helm: Helm, enemyHelm: Helm, manoeuvre: number): void {
    helm.fly(manoeuvre);
    this.log?.declare(helm.ship);
    helm.ship.on.manoeuvre?.(enemyHelm.ship);
  }

  /** Says whether an attack was made. */
  private attack(dice: Dice, { side, from, helm, enemyHelm, volley }: Action): boolean {
    if (enemyHelm.ship.flying === JUMP || !helm.canAttack()) return false;
    dice.turn(2 * from + side);
    volley.fire(dice, from, helm.ship.attackEdge(enemyHelm.ship), enemyHelm.defenceEdge());
    return true;
  }

  /** Both ships are hurt at once, without a roll (l. 43). Says whether that ends the fight. */
  private ram({ helm, enemyHelm }: Action): boolean {
    const { ship } = helm;
    const enemy = enemyHelm.ship;
    if (enemy.flying === JUMP) return false;
    const recoil = helm.recoil(enemy);
    const dealt = enemy.suffer(ship.on.hit?.(enemy, ship.hullValue, RAMMING) ?? ship.hullValue, ship, RAMMING);
    const taken = ship.suffer(recoil, enemy, RAMMING);
    this.log?.ram(ship, enemy, dealt, taken);
    this.turn.endedInRam = this.isOver();
    return this.turn.endedInRam;
  }

  private close(): Step {
    if (this.hasEffects && this.fire('end-of-round')) return DONE;
    this.first.ship.endRound();
    this.second.ship.endRound();
    this.turn.actionsTaken = this.turn.leader = 0;
    return NEXT_ROUND;
  }

  /** Fires an event for both ships, and says whether that ends the fight. */
  private fire(event: 'start-of-round' | 'end-of-round'): boolean {
    const { ships } = this;
    for (let side = 0; side < 2; side++) ships[side].on[event]?.(ships[1 - side]);
    return this.isOver();
  }

  private isOver(): boolean {
    return (this.first.ship.hp === 0 || this.second.ship.hp === 0) && this.wreck();
  }

  /** Says whether a ship stays wrecked once its effects have had their say. */
  private wreck(): boolean {
    const { ships } = this;
    for (let side = 0; side < 2; side++) if (ships[side].hp === 0) ships[side].on.wrecked?.(ships[1 - side]);
    for (let side = 0; side < 2; side++) if (ships[side].hp === 0) this.log?.wrecked(ships[side]);
    return ships[0].hp === 0 || ships[1].hp === 0;
  }
}
