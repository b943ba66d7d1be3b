import {
  AGAIN,
  type Dice,
  DONE,
  LIMITS,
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
import { ending, reportFight, STANDING } from '../../shared/measures.ts';
import { chooseTarget } from '../../shared/targeting.ts';
import type { Party } from '../adventure/party.ts';
import { FAIL, PARTIAL, Rolls, WILD } from '../rolls/rolls.ts';
import { Care, type CarePlan } from './care.ts';
import type { Fighter } from './fighter.ts';
import { CombatLog } from './log.ts';
import type { CombatRules } from './rules.ts';
import { DAMAGE, Squad, type SquadPlan } from './squad.ts';
import { CRITICAL, FRESH, LIMB, OPEN, REGULAR, SENSES, UNHURT, VITAL, VITAL_MENTAL } from './wounds.ts';

export const TOSS = -1;

export interface CombatPlan {
  readonly rules: CombatRules;
  readonly maxRounds: number;
  /** The position of the side that acts first, or `TOSS`. */
  readonly first: number;
  readonly care: CarePlan;
  readonly sides: readonly SquadPlan[];
}

const YIELDED = ending('yielded', 'a side gives up');
const BOTH_YIELDED = ending('both_yielded', 'both sides give up at once');

const NOT_BEGUN = -1;

/** Violence (l. 31), and then Medicine. A step is one member's roll, their weapon's d20, or one roll of care. */
export class Combat implements Model<Party> {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters: object[];
  /** Whose turn it is, or is next, and afterwards which side is in care. */
  private readonly turn = { first: 0, side: 0, member: 0, isWeaponDue: false, inCare: NOT_BEGUN };
  private readonly squads: Squad[];
  private readonly cares: Care[];
  private readonly rolls: Rolls;
  /** Gives the position of the side that acts first. */
  private readonly toss: Pool;
  private readonly placeRoll: Pool;
  private readonly log: CombatLog | undefined;

  constructor(
    private readonly plan: CombatPlan,
    table: Table,
  ) {
    const { rules } = plan;
    this.maxRounds = plan.maxRounds;
    this.rolls = new Rolls(rules);
    this.log = table.log && new CombatLog(table.log, this.rolls);
    this.squads = plan.sides.map((side, at) => new Squad(side, this.rolls, rules, table, table.savesForLater(at)));
    this.cares = this.squads.map((squad) => new Care(squad, plan.care, rules, this.rolls, this.log));
    this.toss = scored(poolOf(rules.first_roll), (roll) => Number(roll > rules.first_on));
    this.placeRoll = scored(poolOf(rules.place_roll), (roll) =>
      roll >= rules.vital_on ? VITAL : roll >= rules.limb_on ? LIMB : SENSES,
    );
    this.state = [this.turn, ...this.cares, ...this.squads.flatMap(({ state }) => state)];
    this.counters = this.squads.map(({ totals }) => totals);
  }

  start(): void {
    const { turn } = this;
    turn.first = turn.side = Math.max(0, this.plan.first);
    turn.member = 0;
    turn.isWeaponDue = false;
    turn.inCare = NOT_BEGUN;
    for (let side = 0; side < 2; side++) {
      this.squads[side].start();
      this.cares[side].start();
    }
  }

  opening(dice: Dice): Step {
    if (this.plan.first === TOSS) {
      this.turn.first = this.turn.side = dice.roll(this.toss);
      this.log?.first(this.squads[this.turn.first].name);
    }
    return NEXT_ROUND;
  }

  step(dice: Dice): Step {
    const { turn } = this;
    if (!turn.isWeaponDue && !this.findNext()) return NEXT_ROUND;
    const fighter = this.squads[turn.side].fighters[turn.member];
    if (turn.isWeaponDue) this.testWeapon(dice, fighter);
    else this.attack(dice, fighter);
    turn.isWeaponDue = !turn.isWeaponDue && fighter.isArmed;
    if (turn.isWeaponDue) return AGAIN;
    turn.member++;
    if (this.squads[0].standing === 0 || this.squads[1].standing === 0) return DONE;
    return this.findNext() ? AGAIN : NEXT_ROUND;
  }

  aftermath(dice: Dice): Step {
    const { turn, cares } = this;
    while (turn.inCare === NOT_BEGUN || !cares[turn.inCare].step(dice)) {
      if (turn.inCare === 1) return DONE;
      turn.first = turn.side = turn.member = 0;
      dice.turn(++turn.inCare);
      cares[turn.inCare].begin();
    }
    return AGAIN;
  }

  track(out: Sheet): void {
    for (let side = 0; side < 2; side++) {
      const squad = this.squads[side];
      out.about(squad.name);
      out.count(DAMAGE, squad.totals.damage);
      out.count(STANDING, squad.standing);
    }
  }

  report(out: Sheet, rounds: number): void {
    const { squads } = this;
    const fighting = +(squads[0].standing > 0) + +(squads[1].standing > 0);
    reportFight(out, squads, fighting === 1 ? +(squads[1].standing > 0) : -1, fighting === 2, rounds);
    out.chance(YIELDED, fighting === 1);
    out.chance(BOTH_YIELDED, fighting === 0);
    squads[0].report(out);
    squads[1].report(out);
  }

  enter(party: Party): void {
    this.squads[0].enter(party);
  }

  /** A draw is no victory, but nobody is left to stop the party. */
  leave(party: Party): Passage {
    const ours = this.squads[0].standing > 0;
    const theirs = this.squads[1].standing > 0;
    this.squads[0].leave(party);
    if (ours === theirs) return 'failed';
    return ours ? 'through' : 'stopped';
  }

  /** Moves the turn on to someone who rolls, and says whether the round has anyone left. */
  private findNext(): boolean {
    const { turn } = this;
    for (;;) {
      const { fighters } = this.squads[turn.side];
      const rolls = turn.side === 0 || this.plan.rules.opponents_roll;
      for (; rolls && turn.member < fighters.length; turn.member++) if (fighters[turn.member].standing) return true;
      turn.member = 0;
      turn.side = 1 - turn.side;
      if (turn.side === turn.first) return false;
    }
  }

  private attack(dice: Dice, fighter: Fighter): void {
    const { side, member } = this.turn;
    const ours = this.squads[side];
    const theirs = this.squads[1 - side];
    const { on } = fighter;
    dice.turn(side * LIMITS.members + member);
    on['start-of-turn']?.();
    const enemy = theirs.fighters[chooseTarget(ours.nerve.targetOf(fighter), theirs.fighters, theirs.standing, dice)];
    const tier = this.rolls.make(dice, fighter.violenceBonus, on['before-violence'], on['after-violence'], enemy);
    this.log?.violence(fighter, enemy);
    if (tier === FAIL) {
      if (this.rolls.teaches && fighter.isArmed && fighter.roomToLearn > 0) this.learn(fighter);
      return;
    }
    const dealt = tier === WILD ? CRITICAL : REGULAR;
    this.wound(dice, theirs, enemy, fighter, on.hit?.(enemy, dealt) ?? dealt);
    if (tier === PARTIAL) this.wound(dice, ours, fighter, enemy, REGULAR);
  }

  /** It counts from the next scene on. */
  private learn(fighter: Fighter): void {
    const levels = Math.min(fighter.trainingGain, fighter.roomToLearn);
    fighter.roomToLearn -= levels;
    this.log?.learns(fighter.name, levels);
  }

  private wound(dice: Dice, squad: Squad, fighter: Fighter, enemy: Fighter, dealt: number): void {
    const { on } = fighter;
    const severity = dealt === UNHURT ? UNHURT : (on.wounded?.(enemy, dealt) ?? dealt);
    if (severity === UNHURT) return;
    const isCritical = severity === CRITICAL;
    const rolled = dice.roll(this.placeRoll);
    const place = on['after-place-roll']?.(enemy, rolled) ?? rolled;
    fighter.wounds.take(isCritical ? FRESH : OPEN, place === VITAL && enemy.woundsMinds ? VITAL_MENTAL : place);
    squad.totals.damage++;
    squad.totals.criticals += +isCritical;
    this.log?.wound(fighter, isCritical, place, enemy.woundsMinds);

    const lead = 2 * squad.standing - this.squads[0].standing - this.squads[1].standing;
    if (!squad.nerve.yields(fighter, isCritical, lead) || on.yields?.(enemy, 1) === 0) {
      this.squads[+(squad === this.squads[0])].nerve.seesFightOn(fighter);
      return;
    }
    fighter.standing = false;
    squad.standing--;
    this.log?.yields(fighter);
  }

  private testWeapon(dice: Dice, fighter: Fighter): void {
    fighter.isArmed = !this.rolls.breaks(dice, fighter.failureRate, fighter.on['after-weapon-roll']);
    this.log?.weapon(fighter);
  }
}
