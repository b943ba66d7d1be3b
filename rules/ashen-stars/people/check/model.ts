import {
  AGAIN,
  type Dice,
  DONE,
  type Measure,
  type Model,
  NEXT_ROUND,
  type Sheet,
  type Step,
  type Table,
  type WrittenEffect,
} from '../../../../sim/index.ts';
import { ROUNDS, SUCCESS } from '../../../shared/measures.ts';
import { BY_STYLE, type Style } from '../../../shared/tactics.ts';
import { Odds } from '../odds.ts';
import { Tester, type TesterPlan } from '../tester.ts';
import type { CheckRules, CheckType } from './keys.ts';
import { Spending } from './tactics.ts';

export interface CheckPlan {
  readonly type: CheckType;
  readonly rules: CheckRules;
  readonly style: Style;
  readonly effects: readonly WrittenEffect[];
  readonly player: TesterPlan;
  readonly others: readonly TesterPlan[];
  readonly opponent: TesterPlan;
  /** The player's and the opponent's. */
  readonly difficulties: readonly [number, number];
  readonly levies: readonly [number, number];
  readonly hurt: boolean;
  readonly retries: number;
  readonly playerFirst: boolean;
  readonly highestGains: boolean;
  /** The fastest and the slowest, in hours. */
  readonly trip: readonly [number, number];
  readonly maxRounds: number;
}

const SPENT: Measure = { name: 'spent', label: 'Points spent', unit: 'points' };
const MARGIN: Measure = { name: 'margin', label: "Result less the opponent's", unit: 'points' };
const HOURS: Measure = { name: 'hours', label: 'Travel time', unit: 'hours' };

/** Tests, contests and showdowns (pp. 67-71, 78). */
export class Check implements Model {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters: readonly object[];
  protected readonly player: Tester;
  protected readonly others: Tester[];
  protected readonly now = {
    hurt: false,
    success: false,
    margin: 0,
    turn: 0,
    spend: 0,
    rivalSpend: 0,
    handicap: 0,
    ties: 0,
    hours: 0,
  };
  protected readonly totals = { spent: 0 };
  private readonly opponent: Tester;
  private readonly odds: Odds;
  private readonly spending: Spending;
  /** For the player, the opponent, and the player when hurt. */
  private readonly rations: number[][] = [];
  private readonly isContest: boolean;
  private readonly play: (dice: Dice) => Step;

  constructor(
    protected readonly plan: CheckPlan,
    protected readonly table: Table,
  ) {
    const { type, rules } = plan;
    this.odds = new Odds(rules.test_die);
    this.spending = new Spending(this.odds, plan.style, table.moreFollow);
    this.player = new Tester(plan.player, plan.effects, this.odds.die, table);
    this.others = plan.others.map((other) => new Tester(other, [], this.odds.die, table));
    this.opponent = new Tester(plan.opponent, [], this.odds.die, table);
    this.state = [this.now, this.player, this.opponent, ...this.others];
    this.counters = [this.totals];
    this.isContest = type === 'contest' || type === 'shuttle-chase';
    this.maxRounds = this.isContest ? plan.maxRounds : plan.retries + 1;
    if (this.isContest) {
      const [ours, theirs] = [plan.player, plan.opponent].map(
        ({ boost }, seat) => plan.difficulties[seat] - boost + (rules.levy === 'pool' ? 0 : plan.levies[seat]),
      );
      const { spending } = this;
      const hurt = ours + rules.hurt_penalty;
      this.rations = [spending.ration(ours, theirs), spending.ration(theirs, ours), spending.ration(hurt, theirs)];
    }
    this.play = {
      simple: this.simple,
      'lucky-shot': this.luckyShot,
      toll: this.toll,
      piggyback: this.piggyback,
      cooperation: this.cooperation,
      travel: this.travel,
      contest: this.contest,
      'shuttle-chase': this.contest,
      showdown: this.showdown,
      'zero-sum': this.zeroSum,
    }[type];
  }

  start(): void {
    const { now, others } = this;
    now.hurt = this.plan.hurt;
    now.success = false;
    now.margin = now.turn = now.spend = now.rivalSpend = now.handicap = now.ties = now.hours = 0;
    this.totals.spent = 0;
    this.player.start();
    this.opponent.start();
    for (let i = 0; i < others.length; i++) others[i].start();
  }

  step(dice: Dice): Step {
    return this.play(dice);
  }

  track(): void {}

  report(out: Sheet, rounds: number): void {
    out.about();
    out.chance(SUCCESS, this.now.success);
    out.count(SPENT, this.totals.spent);
    if (this.isContest) out.count(ROUNDS, rounds);
    if (this.plan.type === 'showdown') out.count(MARGIN, this.now.margin);
    if (this.plan.type === 'travel') out.count(HOURS, this.now.hours);
  }

  /** p. 68: a retry must outspend the attempt before. */
  private simple(dice: Dice): Step {
    const { now, player } = this;
    const difficulty = this.difficulty();
    const spend = Math.max(now.spend, this.spending.onTest(player, difficulty));
    this.test(spend, 0, difficulty, dice);
    now.spend = spend + this.plan.rules.retry_raise;
    return now.success || now.spend > player.pool ? DONE : NEXT_ROUND;
  }

  private luckyShot(dice: Dice): Step {
    const difficulty = this.difficulty();
    this.test(this.spending.onTest(this.player, difficulty, this.plan.rules.lucky_shot_cap), 0, difficulty, dice);
    return DONE;
  }

  private toll(dice: Dice): Step {
    const { player } = this;
    const difficulty = this.difficulty();
    const result = player.roll(0, difficulty, dice);
    const paid = player.payToll(result, difficulty, player.spend === BY_STYLE ? player.pool : player.spend);
    this.totals.spent += paid;
    this.now.success = player.judge(result + paid, difficulty, paid) >= 0;
    return DONE;
  }

  private piggyback(dice: Dice): Step {
    const { piggyback_cost: cost, piggyback_penalty: penalty } = this.plan.rules;
    let burden = 0;
    for (const other of this.others) {
      if (!other.isPresent) continue;
      const canPay = other.pool >= cost;
      if (canPay) this.pay(other, cost);
      else burden += penalty;
      this.table.log?.say(`${other.name} ${canPay ? `pays ${cost}` : `cannot pay: Difficulty +${penalty}`}.`);
    }
    const difficulty = this.difficulty(burden);
    this.test(this.spending.onTest(this.player, difficulty), 0, difficulty, dice);
    return DONE;
  }

  private cooperation(dice: Dice): Step {
    const { player, spending } = this;
    const cost = this.plan.rules.cooperation_cost;
    const difficulty = this.difficulty();
    const lead = player.spend === BY_STYLE ? player.pool : Math.min(player.pool, player.spend);
    let help = 0;
    for (const other of this.others) {
      if (!other.isPresent) continue;
      const paid = this.pay(other, spending.onHelp(other, difficulty - player.boost - lead - help, cost));
      help += Math.max(0, paid - cost);
      this.table.log?.say(`${other.name} spends ${paid} to help.`);
    }
    this.test(spending.onTest(player, difficulty - help), help, difficulty, dice);
    return DONE;
  }

  /** p. 190 */
  private travel(dice: Dice): Step {
    const { rules, trip } = this.plan;
    const difficulty = this.difficulty();
    const forSpeed = this.spending.onTest(this.player, difficulty + rules.fast_travel_margin);
    const margin = this.test(forSpeed || this.spending.onTest(this.player, difficulty), 0, difficulty, dice);
    const plain = trip[0] + Math.floor(((trip[1] - trip[0]) * rules.plain_travel_percent) / 100);
    const hours = margin < 0 ? trip[1] : margin >= rules.fast_travel_margin ? trip[0] : plain;
    this.now.hours = hours;
    this.table.log?.say(`The trip takes ${hours} hours.`);
    return DONE;
  }

  /** p. 71: the two test in turn, and the first to fail loses. */
  private contest(dice: Dice): Step {
    const { now, plan } = this;
    const isPlayer = plan.playerFirst === (now.turn === 0);
    const seat = isPlayer ? 0 : 1;
    const tester = isPlayer ? this.player : this.opponent;
    dice.turn(seat);
    const levy = plan.levies[seat] - (plan.rules.levy === 'pool' ? this.pay(tester, plan.levies[seat]) : 0);
    const difficulty = isPlayer ? this.difficulty(levy) : plan.difficulties[1] + levy;
    const ration = this.rations[isPlayer && now.hurt ? 2 : seat];
    const spent = this.pay(tester, this.spending.onContest(tester, difficulty, ration));
    if (tester.judge(tester.roll(spent, difficulty, dice), difficulty, spent) < 0) {
      now.success = !isPlayer;
      this.table.log?.say(`${tester.name} loses the contest.`);
      return DONE;
    }
    now.turn = 1 - now.turn;
    return now.turn === 0 ? NEXT_ROUND : AGAIN;
  }

  /** p. 78: a tie goes to the larger spend; if those match too, both roll again without paying again. */
  private showdown(dice: Dice): Step {
    const { now, player, opponent, spending } = this;
    if (now.turn === 0) {
      now.turn = 1;
      now.rivalSpend = this.pay(opponent, spending.onShowdown(opponent, player.pool));
      now.handicap = player.face(0);
      now.spend = this.pay(player, spending.onShowdown(player, opponent.pool + now.rivalSpend));
    }
    const ours = player.roll(now.spend - now.handicap, 0, dice);
    const theirs = opponent.roll(now.rivalSpend, 0, dice);
    this.table.log?.say(`With ${now.spend} and ${now.rivalSpend} spent, that is ${ours} against ${theirs}.`);
    now.margin = ours - theirs;
    const lead = now.margin || now.spend - now.rivalSpend;
    now.success = lead > 0;
    return lead === 0 && this.odds.die.min < this.odds.die.max ? AGAIN : DONE;
  }

  /** pp. 71-72. Of tied players, the one with more points left can outbid the other; then the GM draws lots. */
  private zeroSum(dice: Dice): Step {
    const { now, player, others, plan } = this;
    const tester = now.turn === 0 ? player : others[now.turn - 1];
    dice.turn(now.turn);
    const handicap = tester.face(0);
    const spent = tester.pay(this.spending.onShowdown(tester, tester.pool));
    const result = tester.roll(spent - handicap, 0, dice);
    this.table.log?.say(`With ${spent} spent that is ${result}.`);
    if (tester === player) {
      this.totals.spent += spent;
      now.margin = result;
    } else {
      const lead = now.margin - result || player.pool - tester.pool;
      if (lead === 0) now.ties++;
      else if (lead > 0 !== plan.highestGains) {
        now.success = lead > 0;
        return DONE;
      }
    }
    do now.turn++;
    while (now.turn <= others.length && !others[now.turn - 1].isPresent);
    if (now.turn <= others.length) return AGAIN;
    const isPicked = now.ties === 0 || dice.die(now.ties + 1) === 1;
    this.table.log?.say(`It falls to ${isPicked ? player.name : 'someone else'}.`);
    now.success = isPicked === plan.highestGains;
    return DONE;
  }

  private difficulty(burden = 0): number {
    const { difficulties, rules } = this.plan;
    return this.player.face(difficulties[0] + burden + (this.now.hurt ? rules.hurt_penalty : 0));
  }

  private pay(tester: Tester, points: number): number {
    const paid = tester.pay(points);
    if (tester !== this.opponent) this.totals.spent += paid;
    return paid;
  }

  /** The player's test. Gives the margin. */
  private test(spend: number, help: number, difficulty: number, dice: Dice): number {
    const { player } = this;
    const spent = this.pay(player, spend);
    const margin = player.judge(player.roll(spent + help, difficulty, dice), difficulty, spent);
    this.now.success = margin >= 0;
    return margin;
  }
}
