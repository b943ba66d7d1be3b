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
import { CONSOLES, type ConsoleRules, DRONES, HACKING, WEAPONS } from '../ships/console.ts';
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

const UNOPENED = -1;

/** Ship combat (l. 21-28). A step is the opening of a round, or one attack. */
export class Skirmish implements Model<Crew> {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters = [];
  /** `slot` counts through the phases, two to each: the leader's and then the other ship's. */
  private readonly turn = { slot: UNOPENED, leader: 0, endedInRam: false };
  private readonly phases: number[];
  private readonly ships: Ship[];
  private readonly helms: Helm[];
  private readonly captains: Captain[];
  private readonly volleys: Volley[];
  /** Gives the leader's position. */
  private readonly initiative: Pool;
  private readonly leaderActsAlone: boolean;
  private readonly log: SkirmishLog | undefined;

  constructor({ rules, maxRounds, sides }: SkirmishPlan, table: Table) {
    const ships = sides.map((side) => new Ship(side, rules, table));
    const helms = ships.map((ship, at) => new Helm(ship, sides[at].orders, rules));
    const forecasts = ships.map((ship, at) => new Forecast(ship, helms[at].attacks, ships[1 - at]));
    this.maxRounds = maxRounds;
    this.ships = ships;
    this.helms = helms;
    this.captains = helms.map(
      (helm, at) => new Captain(helm, helms[1 - at], forecasts[at], forecasts[1 - at], at === 0 && table.moreFollow),
    );
    this.volleys = ships.map((ship, at) => new Volley(ship, ships[1 - at], table.log));
    this.phases = [HACKING, RAMMING, WEAPONS, DRONES].filter(
      (phase) => phase === RAMMING || helms.some(({ attacks }) => attacks.includes(phase)),
    );
    this.initiative = scored(poolOf(rules.initiative_roll), (roll) => Number(roll > rules.initiative_on));
    this.leaderActsAlone = rules.initiative === 'exclusive';
    this.state = [this.turn, ...ships, ...helms, ...ships.flatMap(({ consoles }) => consoles)];
    this.log = table.log && new SkirmishLog(table.log);
  }

  start(): void {
    this.turn.slot = UNOPENED;
    this.turn.leader = 0;
    this.turn.endedInRam = false;
    this.helms[0].start();
    this.helms[1].start();
  }

  step(dice: Dice): Step {
    const { turn, phases } = this;
    if (turn.slot === UNOPENED) return this.open(dice);
    while (turn.slot < 2 * phases.length) {
      const phase = phases[turn.slot >> 1];
      const side = turn.leader ^ (turn.slot++ & 1);
      if (phase === RAMMING) {
        if (this.ships[side].flying === RAM && this.ram(side)) return DONE;
      } else if (this.attack(dice, side, phase)) {
        if (this.isOver()) return DONE;
        if (turn.slot < 2 * phases.length) return AGAIN;
      }
    }
    return this.close();
  }

  track(out: Sheet): void {
    for (let side = 0; side < 2; side++) {
      out.about(this.ships[side].name);
      out.count(DAMAGE, this.ships[side].damage);
    }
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

  private open(dice: Dice): Step {
    const { ships } = this;
    ships[0].on['start-of-round']?.(ships[1]);
    ships[1].on['start-of-round']?.(ships[0]);
    if (this.isOver()) return DONE;
    this.rollInitiative(dice);
    const first = this.choose(0);
    const second = this.choose(1);
    if (first !== NONE) this.declare(0, first);
    if (second !== NONE) this.declare(1, second);
    this.turn.slot = 0;
    return this.isOver() ? DONE : AGAIN;
  }

  private rollInitiative(dice: Dice): void {
    const { ships } = this;
    let leader = dice.roll(this.initiative);
    for (let side = 0; side < 2; side++) {
      const hook = ships[side].on['after-initiative'];
      if (hook) leader = hook(ships[1 - side], +(leader === side)) ? side : 1 - side;
    }
    this.turn.leader = leader;
    this.log?.lead(ships[leader], this.leaderActsAlone);
  }

  private acts(side: number): boolean {
    return !this.leaderActsAlone || side === this.turn.leader;
  }

  private choose(side: number): number {
    const helm = this.helms[side];
    const { orders } = helm.ship;
    if (!helm.isDue() || orders === NONE || !this.acts(side) || !helm.canSteer()) return NONE;
    const wanted = orders === BY_STYLE ? this.captains[side].choose() : orders;
    return helm.mayFly(wanted) ? wanted : NONE;
  }

  private declare(side: number, manoeuvre: number): void {
    const ship = this.ships[side];
    this.helms[side].fly(manoeuvre);
    this.log?.declare(ship);
    ship.on.manoeuvre?.(this.ships[1 - side]);
  }

  /** Says whether an attack was made. */
  private attack(dice: Dice, side: number, from: number): boolean {
    const ship = this.ships[side];
    const enemy = this.ships[1 - side];
    if (from !== WEAPONS && !ship.consoles[from].isManned) return false;
    if (enemy.flying === JUMP || !this.acts(side) || !this.helms[side].canAttack()) return false;
    dice.turn(side * CONSOLES.length + from);
    this.volleys[side].fire(dice, from, ship.attackEdge(enemy), this.helms[1 - side].defenceEdge());
    return true;
  }

  /** Both ships are hurt at once, without a roll (l. 43). Says whether that ends the fight. */
  private ram(side: number): boolean {
    const ship = this.ships[side];
    const enemy = this.ships[1 - side];
    if (enemy.flying === JUMP) return false;
    const recoil = this.helms[side].recoil(enemy);
    const dealt = enemy.suffer(ship.on.hit?.(enemy, ship.hullValue, RAMMING) ?? ship.hullValue, ship, RAMMING);
    const taken = ship.suffer(recoil, enemy, RAMMING);
    this.log?.ram(ship, enemy, dealt, taken);
    this.turn.endedInRam = this.isOver();
    return this.turn.endedInRam;
  }

  private close(): Step {
    const { ships, turn } = this;
    for (let side = 0; side < 2; side++) ships[side].on['end-of-round']?.(ships[1 - side]);
    for (let side = 0; side < 2; side++) {
      ships[side].flown = ships[side].flying;
      ships[side].flying = NONE;
    }
    turn.slot = UNOPENED;
    turn.leader = 0;
    return this.isOver() ? DONE : NEXT_ROUND;
  }

  private isOver(): boolean {
    return (this.ships[0].hp === 0 || this.ships[1].hp === 0) && this.wreck();
  }

  /** Says whether a ship stays wrecked once its effects have had their say. */
  private wreck(): boolean {
    const { ships } = this;
    for (let side = 0; side < 2; side++) if (ships[side].hp === 0) ships[side].on.wrecked?.(ships[1 - side]);
    for (let side = 0; side < 2; side++) if (ships[side].hp === 0) this.log?.wrecked(ships[side]);
    return ships[0].hp === 0 || ships[1].hp === 0;
  }
}
