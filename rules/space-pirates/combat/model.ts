import type { Dice, Measure, Model, Passage, Sheet, Step, Table } from '../../../sim/index.ts';
import { DONE, NEXT_ROUND } from '../../../sim/index.ts';
import type { Output } from '../../shared/keys.ts';
import { damageIn, ending, reportCasualties, reportFight, STANDING } from '../../shared/measures.ts';
import type { Crew } from '../adventure/party.ts';
import { PIRATE_DICE, PROFILES, type Profile } from '../character.ts';
import { Pools } from '../pools.ts';
import { Band, type BandPlan, type Fighter, ROLLS } from './fighter.ts';
import type { RULES } from './kind.ts';
import { ConflictLog } from './log.ts';
import { ConflictRules } from './rules.ts';
import { ConflictTactics } from './tactics.ts';

export interface CombatPlan {
  readonly rules: Output<typeof RULES>;
  readonly profile: Profile;
  /** The position of the attacking side. */
  readonly attacker: number;
  readonly maxRounds: number;
  readonly sides: readonly BandPlan[];
}

const DAMAGE = damageIn('toughness');
const EVER_ESCALATED: Measure = { name: 'escalated', label: 'A conflict is escalated' };
const BEATEN: Measure = { name: 'beaten', label: 'Is put out of the fight' };
const ENDINGS = [
  ending('conceded', 'the last loser accepts defeat'),
  ending('tie', 'a tie gives the attacker the goal'),
  ending('worn_down', 'the last loser runs out of toughness'),
];
const [CONCEDED, TIE, WORN_DOWN] = ENDINGS.keys();
const UNDECIDED = -1;

/** Opposed conflicts (l. 20). The book's are one against one, so the sides' members meet in one after another. */
export class Combat implements Model<Crew, readonly number[]> {
  readonly maxRounds: number;
  readonly state: object[];
  readonly counters: object[];
  private readonly bands: Band[];
  private readonly attackers: Band;
  private readonly defenders: Band;
  private readonly tactics: ConflictTactics[];
  private readonly rules: ConflictRules;
  private readonly pools: Pools;
  private readonly profile: number;
  private readonly log: ConflictLog | undefined;
  private readonly fight = { escalated: false, everEscalated: false, winner: UNDECIDED, ending: UNDECIDED };

  constructor(
    private readonly plan: CombatPlan,
    table: Table,
  ) {
    this.maxRounds = plan.maxRounds;
    this.rules = new ConflictRules(plan.rules);
    this.pools = new Pools(plan.rules);
    this.profile = PROFILES.indexOf(plan.profile);
    this.log = table.log && new ConflictLog(table.log);
    const bands = plan.sides.map((side, at) => new Band(side, at, at === plan.attacker, table));
    this.bands = bands;
    this.attackers = bands[plan.attacker];
    this.defenders = bands[1 - plan.attacker];
    this.tactics = plan.sides.map(
      ({ style }, at) =>
        new ConflictTactics(style, bands[at], bands[1 - at], this.rules, this.pools, table.savesForLater(at)),
    );
    this.state = [this.fight, ...bands, ...bands.flatMap(({ members }) => members)];
    this.counters = bands.map(({ losses }) => losses);
  }

  start(): void {
    const { fight } = this;
    this.attackers.start();
    this.defenders.start();
    fight.escalated = fight.everEscalated = false;
    fight.winner = fight.ending = UNDECIDED;
  }

  /** A party may arrive with nobody able to act. */
  opening(): Step {
    return this.bands[0].standing > 0 ? NEXT_ROUND : this.end(this.bands[1], WORN_DOWN);
  }

  step(dice: Dice): Step {
    const { attackers, defenders } = this;
    const { escalated } = this.fight;
    const attacker = attackers.champion;
    const defender = defenders.champion;
    if (!escalated) this.log?.meet(attacker, defender);
    attacker.on['round-start']?.(defender, 0, +escalated);
    defender.on['round-start']?.(attacker, 0, +escalated);
    if (attacker.down || defender.down) return this.goOn();

    // Neither sees what the other decides.
    const attack = this.tactics[attackers.position];
    const defence = this.tactics[defenders.position];
    const defenderHeals = defence.heals(defender, attacker, escalated);
    if (attack.heals(attacker, defender, escalated)) attacker.heal(this.rules.healing);
    if (defenderHeals) defender.heal(this.rules.healing);
    const attackerSpends = attack.spend(attacker, defender, escalated);
    const defenderSpends = defence.spend(defender, attacker, escalated);
    attacker.pay(attackerSpends);
    defender.pay(defenderSpends);

    const hits = this.roll(attackers, defender, attackerSpends, dice);
    const margin = hits - this.roll(defenders, attacker, defenderSpends, dice);
    if (margin === 0) return this.tie(attacker, defender);
    return margin > 0 ? this.winRound(attackers, defenders, margin) : this.winRound(defenders, attackers, -margin);
  }

  track(out: Sheet): void {
    for (let side = 0; side < 2; side++) {
      const band = this.bands[side];
      out.about(band.name);
      out.count(DAMAGE, band.losses.toughness);
      out.count(STANDING, band.standing);
    }
  }

  report(out: Sheet, rounds: number): void {
    const { fight, bands } = this;
    reportFight(out, bands, fight.winner, fight.winner === UNDECIDED, rounds);
    for (let i = 0; i < ENDINGS.length; i++) out.chance(ENDINGS[i], fight.ending === i);
    out.chance(EVER_ESCALATED, fight.everEscalated);
    for (let side = 0; side < 2; side++) {
      const { name, members, losses } = bands[side];
      reportCasualties(out, name, members, false);
      out.count(DAMAGE, losses.toughness);
      out.count(PIRATE_DICE, losses.pirateDice);
      for (let i = 0; i < members.length; i++) {
        out.about(name, members[i].name);
        out.chance(BEATEN, members[i].out);
      }
    }
  }

  enter(crew: Crew, who: readonly number[]): void {
    const band = this.bands[0];
    for (let i = 0; i < who.length; i++) {
      band.members[i].enter(crew.members[who[i]], this.profile, this.rules.healing);
      if (!band.members[i].down) continue;
      this.log?.sitsOut(band.members[i]);
      band.retire(band.members[i]);
    }
  }

  leave(crew: Crew, who: readonly number[]): Passage {
    for (let i = 0; i < who.length; i++) this.bands[0].members[i].leave(crew.members[who[i]], this.profile);
    crew.endScene();
    if (this.fight.winner === UNDECIDED) this.log?.stalemate();
    if (this.fight.winner === 0) return 'through';
    // Losing a haggle or a race leaves the party free to go on.
    return this.fight.winner === 1 && this.plan.profile === 'mercenary' ? 'stopped' : 'failed';
  }

  private roll(band: Band, enemy: Fighter, spent: number, dice: Dice): number {
    const { pools } = this;
    const fighter = band.champion;
    let hits = fighter.fixedHits;
    dice.turn(band.position);
    if (hits === ROLLS) {
      let size = fighter.dice + spent * pools.boost;
      size = fighter.on['before-roll']?.(enemy, size) ?? size;
      hits = pools.roll(dice, size);
      this.log?.roll(fighter, pools.held(size), spent, hits);
    } else this.log?.fixed(fighter);
    return fighter.on['after-roll']?.(enemy, hits) ?? hits;
  }

  private tie(attacker: Fighter, defender: Fighter): Step {
    const wins = this.rules.tieWins(this.fight.escalated);
    this.log?.tie(attacker, wins);
    attacker.on.tie?.(defender);
    defender.on.tie?.(attacker);
    if (!wins) return this.loseRound(this.attackers, this.defenders, this.rules.tieLoss);
    attacker.suffer(this.rules.tieLoss, defender);
    this.checkDown(attacker, defender);
    return this.settle(this.attackers, this.defenders, TIE);
  }

  private winRound(winners: Band, losers: Band, margin: number): Step {
    const loss = margin * this.rules.lossAHit;
    return this.loseRound(losers, winners, winners.champion.on['round-won']?.(losers.champion, loss) ?? loss);
  }

  private loseRound(losers: Band, winners: Band, loss: number): Step {
    const { fight, rules } = this;
    const loser = losers.champion;
    const winner = winners.champion;
    if (!fight.escalated && this.tactics[losers.position].escalates(loser, winner, loss)) {
      fight.escalated = fight.everEscalated = true;
      loser.pay(rules.escalationCost);
      this.log?.escalate(loser, loss);
      loser.on.escalated?.(winner);
      loser.suffer(rules.reduced(loss), winner);
    } else loser.suffer(loss, winner);
    if (fight.escalated) return this.goOn();
    this.checkDown(loser, winner);
    return this.settle(winners, losers, loser.down ? WORN_DOWN : CONCEDED);
  }

  /** The conflict runs until a toughness is 0. */
  private goOn(): Step {
    const { attackers, defenders } = this;
    this.checkDown(attackers.champion, defenders.champion);
    if (attackers.champion.down) return this.settle(defenders, attackers, WORN_DOWN);
    return defenders.champion.down ? this.settle(attackers, defenders, WORN_DOWN) : NEXT_ROUND;
  }

  private checkDown(one: Fighter, other: Fighter): void {
    one.countLosses();
    other.countLosses();
    if (one.down) one.on.down?.(other);
    if (other.down) other.on.down?.(one);
    one.countLosses();
    other.countLosses();
  }

  /** Ends a conflict. If that leaves neither side anybody, its winner wins the fight. */
  private settle(winners: Band, losers: Band, how: number): Step {
    const winner = winners.champion;
    const loser = losers.champion;
    this.fight.escalated = false;
    this.log?.beaten(loser);
    winner.on['conflict-won']?.(loser);
    winner.countLosses();
    loser.countLosses();
    losers.retire(loser);
    if (winner.down) {
      this.log?.beaten(winner);
      winners.retire(winner);
    }
    if (losers.standing === 0) return this.end(winners, how);
    return winners.standing === 0 ? this.end(losers, WORN_DOWN) : NEXT_ROUND;
  }

  private end(winners: Band, how: number): Step {
    this.fight.winner = winners.position;
    this.fight.ending = how;
    this.log?.victory(winners.name);
    return DONE;
  }
}
