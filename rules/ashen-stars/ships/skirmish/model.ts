import {
  AGAIN,
  type Dice,
  DONE,
  type Model,
  NEXT_ROUND,
  type Sheet,
  type Step,
  type Table,
} from '../../../../sim/index.ts';
import { most } from '../arithmetic.ts';
import { Deck } from '../deck.ts';
import { DAMAGE_DICE, OVERRIDE } from '../terms.ts';
import type { Awards } from './awards.ts';
import { Extras } from './extras.ts';
import { SkirmishLog } from './log.ts';
import { MopUp } from './mop-up.ts';
import { Numbers } from './numbers.ts';
import { Opening } from './opening.ts';
import { Outlook } from './outlook.ts';
import type { SkirmishPlan } from './plan.ts';
import { Report } from './report.ts';
import { Rerolls } from './rerolls.ts';
import { Results } from './results.ts';
import { Showdown } from './showdown.ts';
import { LAUNCHING, NOBODY, ROCKED, ROLLING, STUNG } from './stages.ts';
import { Warship } from './warship.ts';

/** A larger crew's Casualty Report is past the solver anyway, so it is spared the cost of a step of its own. */
const SOLVABLE_CREW = 3;

/** Space Combat (pp. 84-100). A round is one attack. */
export class Skirmish implements Model {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters: object[];
  readonly ships: Warship[];
  protected readonly now = {
    stage: LAUNCHING,
    /** The seat that has won the fight. */
    victor: NOBODY,
    hasSurprise: false,
    /** Of this attack: the seat that won the showdown, and its award. */
    winner: 0,
    award: 0,
    /** Of the casualty tests that are due. */
    difficulty: 0,
  };
  private readonly log: SkirmishLog | undefined;
  private readonly deck: Deck;
  private readonly prelude: Opening;
  private readonly numbers: Numbers | undefined;
  private readonly extras: Extras | undefined;
  private readonly showdown: Showdown;
  private readonly awards: Awards;
  private readonly mopUp: MopUp;
  protected readonly results: Results;
  private readonly sheet: Report;
  private readonly rockThreshold: number;
  private readonly rockDegrades: number;
  private readonly casualtyDifficulty: number;
  private readonly crewOutLoses: boolean;
  private readonly scramblesBeforeAward: boolean;

  constructor(
    private readonly plan: SkirmishPlan,
    table: Table,
  ) {
    const { rules } = plan;
    const log = table.log && new SkirmishLog(table.log);
    const deck = new Deck(rules, table);
    const outlook = new Outlook(plan, deck.die);
    const [first, second] = plan.sides.map((_, seat) => new Warship(plan, seat, outlook, deck, table, log));
    first.face(second);
    second.face(first);
    this.maxRounds = plan.setup.max_rounds;
    this.ships = [first, second];
    this.log = log;
    this.deck = deck;
    this.prelude = new Opening(plan, deck, log);
    const isUneven = first.side.allies > 0 || second.side.escorts.length > 0;
    this.numbers = isUneven ? new Numbers(first, second, rules, log) : undefined;
    this.extras = log || Extras.areNeeded(this.ships, rules) ? new Extras(rules, deck, this.numbers, log) : undefined;
    const rerolls = new Rerolls(rules, log);
    this.showdown = new Showdown(this.ships, rules, outlook, deck, rerolls, this.extras, log);
    this.awards = outlook.awards;
    this.mopUp = new MopUp(rules, deck, rerolls, log);
    this.results = new Results(rules, deck, log);
    this.sheet = new Report(this.ships, this.results, rules);
    this.rockThreshold = rules.rock_threshold;
    this.rockDegrades = rules.rock_degrades;
    this.casualtyDifficulty = rules.casualty_difficulty;
    this.crewOutLoses = rules.crew_out_loses;
    this.scramblesBeforeAward = rules.scramble_total === 'before';
    this.state = [this.now, this.showdown, this.results, ...first.parts(), ...second.parts()];
    this.counters = [first.tally, second.tally];
  }

  start(): void {
    this.now.victor = NOBODY;
    this.now.hasSurprise = false;
    this.showdown.start();
    this.clearAttack();
    this.ships[0].start();
    this.ships[1].start();
    this.numbers?.count();
    this.results.start();
  }

  opening(dice: Dice): Step {
    const { ships, prelude, now } = this;
    const { surprise } = this.plan;
    for (let seat = 0; seat < 2; seat++) {
      const ship = ships[seat];
      prelude.reconfigure(ship);
      if (!prelude.slipsAway(ship, dice)) continue;
      ship.flee(0);
      return this.win(ship);
    }
    now.hasSurprise = surprise >= 0 && prelude.surprises(ships[surprise]);
    const leader = now.hasSurprise ? ships[surprise] : prelude.leader(ships[0]);
    this.showdown.attacker = leader.seat;
    this.log?.begins(ships, leader, now.hasSurprise);
    ships[0].boltOns?.raiseFields(dice);
    ships[1].boltOns?.raiseFields(dice);
    return NEXT_ROUND;
  }

  step(dice: Dice): Step {
    const { now, showdown, ships } = this;
    if (now.stage < ROCKED) {
      // Here and below, a call for each ship lets its code be specialised for that ship.
      if (now.stage === LAUNCHING && showdown.attacker === 0) this.launch(ships[0], dice);
      else if (now.stage === LAUNCHING) this.launch(ships[1], dice);
      const winner = showdown.roll(dice);
      if (winner === undefined) {
        now.stage = ROLLING;
        return AGAIN;
      }
      const loser = winner.enemy;
      const award = this.score(winner);
      now.winner = winner.seat;
      if (award >= this.rockThreshold) {
        this.rock(loser, ROCKED, most(this.casualtyDifficulty, award));
        if (loser.allies > 0) this.numbers?.loseAllies();
        if (loser.crew.length <= SOLVABLE_CREW) return AGAIN;
      }
    }
    if (now.stage >= ROCKED && this.stingsAfterReports(dice)) return AGAIN;
    return this.closeAttack();
  }

  private launch(attacker: Warship, dice: Dice): void {
    const { captain } = attacker;
    attacker.enemy.fresh = 0;
    this.extras?.openTurn(attacker);
    if (captain.flees()) this.breakOff(attacker);
    attacker.boltOns?.openAttack(dice);
    this.showdown.open(attacker, captain.takeMode(), dice);
  }

  private breakOff(ship: Warship): void {
    const keeps = this.plan.rules.goal_change_keeps;
    ship.flee(keeps === 'all' ? ship.points : keeps === 'half' ? ship.points >> 1 : 0);
    this.log?.flees(ship);
  }

  /** Gives the showdown's winner its award. */
  private score(winner: Warship): number {
    const { showdown, awards, extras, now } = this;
    const { mode } = showdown;
    const attacked = showdown.attacks(winner);
    const margin = showdown.margin();
    let award = (awards.forWinning(winner, attacked) + awards.forMargin(margin) + winner.punches[mode]) | 0;
    award = (award + awards.forBeatingEgg(showdown.egged & ~attacked)) | 0;
    if (now.hasSurprise) award += attacked * this.plan.rules.surprise_award;
    award = most(awards.floor, award + (extras?.won(winner, mode, margin) ?? 0));
    award = extras?.earned(winner, award, mode, attacked, margin) ?? award;

    winner.points += award;
    if (winner.lacksData && mode === OVERRIDE) winner.lacksData = false;
    if (this.scramblesBeforeAward && !attacked) now.award = award;
    now.hasSurprise = false;
    extras?.scored(winner, award);
    showdown.clear();
    return award;
  }

  private rock(ship: Warship, stage: number, difficulty: number): void {
    const { now } = this;
    ship.tally.rocked++;
    now.stage = stage;
    now.difficulty = this.extras?.rocked(ship, difficulty) ?? difficulty;
  }

  /** The Casualty Report and the Damage Report (p. 91). Says whether the rocked ship rocks its enemy in return. */
  private stingsAfterReports(dice: Dice): boolean {
    const { now } = this;
    const ship = this.ships[now.stage === ROCKED ? 1 - now.winner : now.winner];
    this.deck.casualtyTests(ship, 0, ship.crew.length, now.difficulty);
    dice.turn(DAMAGE_DICE + ship.seat);
    const spec = ship.enemy.captain.specToDegrade();
    ship.degrade(spec, this.rockDegrades);
    ship.fresh |= 1 << spec;
    this.deck.log?.degraded(ship, spec);
    if (now.stage === STUNG || !ship.boltOns?.stingsBack()) return false;
    this.rock(ship.enemy, STUNG, this.casualtyDifficulty);
    return true;
  }

  /** Checks for victory (p. 92); failing that, the attacker mops up and the other ship takes its turn. */
  private closeAttack(): Step {
    const { now, ships, showdown } = this;
    const winner = ships[now.winner];
    const loser = winner.enemy;
    const unscored = now.award;
    this.clearAttack();
    if (winner.hasReachedGoal()) return this.win(winner);
    // Effects can carry the loser to its goal. A ship that fled with points in hand must still win a showdown.
    if (loser.hasReachedGoal() && !loser.fled) return this.win(loser);
    if (this.crewOutLoses) {
      if (loser.standing() === 0) return this.win(winner);
      if (winner.standing() === 0) return this.win(loser);
    }

    if (showdown.attacker === 0) this.scramble(ships[0], unscored);
    else this.scramble(ships[1], unscored);
    showdown.attacker = 1 - showdown.attacker;
    return NEXT_ROUND;
  }

  private scramble(attacker: Warship, unscored: number): void {
    if (attacker.lowestHealth <= attacker.captain.treatsAt()) this.mopUp.medicScramble(attacker);
    if (attacker.damaged !== 0) this.mopUp.wrenchScramble(attacker, attacker.enemy.points - unscored);
  }

  private clearAttack(): void {
    const { now } = this;
    now.stage = LAUNCHING;
    now.winner = 0;
    now.award = 0;
    now.difficulty = 0;
  }

  protected win(ship: Warship): Step {
    this.now.victor = ship.seat;
    this.log?.victory(ship);
    return DONE;
  }

  aftermath(): Step {
    const { victor } = this.now;
    return victor !== NOBODY && this.ships[victor].hasReachedGoal() ? this.results.step(this.ships[victor]) : DONE;
  }

  track(out: Sheet): void {
    this.sheet.track(out);
  }

  report(out: Sheet, rounds: number): void {
    this.sheet.write(out, this.now.victor, rounds);
  }
}
