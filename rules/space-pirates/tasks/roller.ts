import type { Dice, Events, Hooks, Measure, Sheet, Table } from '../../../sim/index.ts';
import { reportCasualties } from '../../shared/measures.ts';
import { ownEffects } from '../../shared/own-effects.ts';
import { BY_STYLE, type Style } from '../../shared/tactics.ts';
import type { Crew } from '../adventure/party.ts';
import {
  CHARACTER_VALUES,
  Character,
  type CharacterPlan,
  DICE_IN_HAND,
  HITS_IN_HAND,
  LOSS_IN_HAND,
  Losses,
  PIRATE_DICE,
} from '../character.ts';
import { type PoolRules, Pools } from '../pools.ts';
import { rolled } from '../words.ts';
import type { RepairForecast } from './forecast.ts';
import { healsAt, TaskTactics } from './tactics.ts';

export const TOUGHNESS_LOST: Measure = { name: 'toughness_lost', label: 'Toughness lost', unit: 'toughness' };

const needed = { about: 'The hits needed' };

export const CHECK_EVENTS = {
  values: CHARACTER_VALUES,
  events: {
    'check-start': { about: 'A check begins, before any pirate die is spent', alone: true },
    'before-check': { about: 'The pool is gathered', alone: true, inHand: DICE_IN_HAND, details: { needed } },
    'after-check': { about: 'The pool is rolled', alone: true, inHand: HITS_IN_HAND, details: { needed } },
    passed: { about: 'The check succeeds', alone: true, details: { surplus: { about: 'Hits beyond those needed' } } },
    hurt: { about: 'The character is about to lose toughness', alone: true, inHand: LOSS_IN_HAND },
    down: { about: 'Toughness reaches 0', alone: true },
  },
} satisfies Events<Character>;

export interface RollerPlan extends CharacterPlan {
  readonly style: Style;
}

/** Who may roll, the best first, and with which profile. Members and profiles are positions. */
export interface TaskRole {
  readonly candidates: readonly { readonly member: number; readonly dice: number }[];
  readonly profile: number;
}

/** The character who rolls a check or a repair (l. 7, 23). */
export class Roller extends Character {
  /** In an adventure, the position in the party. */
  member = 0;
  readonly tactics: TaskTactics;
  readonly pools: Pools;
  private readonly on: Hooks<typeof CHECK_EVENTS>;
  private readonly alone = [this];

  constructor(
    plan: RollerPlan,
    private readonly rules: PoolRules,
    table: Table,
  ) {
    super(plan, new Losses(), table.log);
    this.pools = new Pools(rules);
    this.tactics = new TaskTactics(plan.style, this.pools, table.moreFollow);
    const effects = [...plan.effects, ...ownEffects(table, CHECK_EVENTS, this)];
    this.on = table.effects.bind<Character, keyof typeof CHECK_EVENTS.events>(CHECK_EVENTS, this, effects);
  }

  /** Becomes the best candidate who can act or, if none can, the first. */
  stepUp({ members }: Crew, { candidates, profile }: TaskRole): void {
    let at = 0;
    while (at < candidates.length && !members[candidates[at].member].canAct(profile)) at++;
    const { member, dice } = candidates[at < candidates.length ? at : 0];
    const pirate = members[member];
    this.member = member;
    this.name = pirate.name;
    this.fullToughness = pirate.plan.toughness;
    // The plan is the first candidate's, and holds the bonuses that anyone gets.
    this.dice = this.plan.dice - candidates[0].dice + dice;
    this.enter(pirate, profile, this.rules.pirate_die_healing);
  }

  /** Heals if that is wanted, and says whether the character can act. */
  prepare(): boolean {
    this.on['check-start']?.();
    if (this.canHeal && this.toughness <= healsAt(this.healAt)) {
      this.heal(this.rules.pirate_die_healing);
    }
    this.countLosses();
    if (this.down) this.log?.say(`${this.name} has no toughness left and cannot try.`);
    return !this.down;
  }

  /** Gives the hits. There is a `forecast` when another attempt may follow. */
  check(dice: Dice, needed: number, forecast: RepairForecast | undefined): number {
    const { pools } = this;
    const spent =
      this.spend === BY_STYLE
        ? this.tactics.spend(this, needed, forecast)
        : pools.takes(this.dice, Math.min(this.spend, this.pirateDice));
    this.pay(spent);
    let size = this.dice + spent * pools.boost;
    size = this.on['before-check']?.(undefined, size, needed) ?? size;
    let hits = pools.roll(dice, size);
    this.log?.say(`${this.name} needs ${needed} and rolls ${rolled(pools.held(size), spent, hits)}.`);
    hits = this.on['after-check']?.(undefined, hits, needed) ?? hits;
    this.log?.say(hits >= needed ? 'The check succeeds.' : `The check fails by ${needed - hits}.`);
    if (hits >= needed) this.on.passed?.(undefined, 0, hits - needed);
    this.countLosses();
    return hits;
  }

  suffer(shortfall: number): void {
    const loss = shortfall * this.rules.toughness_per_hit;
    this.lose(this.on.hurt?.(undefined, loss) ?? loss);
    if (this.down) this.on.down?.();
    this.countLosses();
  }

  report(out: Sheet): void {
    out.count(TOUGHNESS_LOST, this.losses.toughness);
    out.count(PIRATE_DICE, this.losses.pirateDice);
    reportCasualties(out, undefined, this.alone, false);
  }
}
