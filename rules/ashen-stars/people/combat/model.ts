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
import { damageIn, ending, reportCasualties, reportFight, STANDING } from '../../../shared/measures.ts';
import { Ailments } from './ailments.ts';
import { Attacks } from './attacks.ts';
import { CAUGHT, Contact, ESCAPED } from './contact.ts';
import { type Fighter, Team } from './fighter.ts';
import { DEADLY, Harm } from './harm.ts';
import { CombatLog } from './log.ts';
import { type CombatPlan, SCUFFLE } from './plan.ts';
import { BERSERK, Referee } from './referee.ts';
import { Tactics } from './tactics.ts';

const DAMAGE = damageIn('Health');
const BEATEN = ending('beaten', 'one side is put out of the fight');
const FLED = ending('fled', 'a side flees');
const MUTUAL = ending('mutual', 'both sides fall');
const NOBODY = -1;
const ABOVE_ANY_POOL = 2 ** 29;

/** A free-for-all (pp. 72-77). A round has up to three passes down the order: upkeep, turns and venom. */
export class Combat implements Model {
  readonly maxRounds: number;
  readonly state: readonly object[];
  readonly counters: readonly object[];
  protected readonly teams: Team[];
  protected readonly now = { slot: 0, fleeing: NOBODY, winner: NOBODY, isOver: false };
  private readonly fighters: Fighter[];
  private readonly tactics: Tactics[];
  private readonly tacticsOf: (team: Team) => Tactics;
  /** Positions in `fighters`. */
  private readonly order: number[];
  /** By position in `fighters`; the highest goes first. Only `rank` reads it. */
  private readonly precedence: Int32Array;
  private readonly freshOrder: number[];
  private readonly firstSlot: number;
  private readonly slots: number;
  private readonly terrified: Fighter[];
  private readonly effectsSetHealth: boolean;
  private readonly hasAftermath: boolean;
  private readonly referee: Referee;
  private readonly harm: Harm;
  private readonly attacks: Attacks;
  private readonly ailments: Ailments;
  private readonly contact: Contact;
  private readonly log: CombatLog | undefined;

  constructor(
    protected readonly plan: CombatPlan,
    table: Table,
  ) {
    const { rules, sides } = plan;
    const teams = sides.map((side) => new Team(side, rules, table));
    const fighters = teams.flatMap(({ members }) => members);
    for (const [seat, team] of teams.entries()) team.foes = teams[1 - seat];
    this.maxRounds = plan.maxRounds;
    this.teams = teams;
    this.fighters = fighters;
    this.log = table.log && new CombatLog(table.log);
    this.referee = new Referee(plan);
    const tactics = teams.map(
      (team, seat) => new Tactics(team.plan.tactics, team.foes.plan.blast, this.referee, table.savesForLater(seat)),
    );
    this.tactics = tactics;
    this.tacticsOf = (team) => tactics[team === teams[0] ? 0 : 1];
    this.harm = new Harm(this.referee, this.tacticsOf, this.log);
    this.attacks = new Attacks(this.referee, this.harm, this.log);
    this.ailments = new Ailments(this.referee, this.harm, this.log);
    this.contact = new Contact(rules, this.harm, this.log);

    // Passes and checks that nobody here needs are left out.
    const forms = fighters.flatMap((fighter) => fighter.plan.forms);
    const effectsSet = (value: RegExp): boolean =>
      fighters.some((fighter) => fighter.plan.effects.some((effect) => effect.run || value.test(effect.do ?? '')));
    const hasUpkeep = forms.some(({ has }) => has.regenerate) || fighters.some((fighter) => fighter.plan.exposure);
    const hasVenom = forms.some(({ stats }) => stats.venom > 0) || effectsSet(/venom/i);
    this.firstSlot = hasUpkeep ? 0 : fighters.length;
    this.slots = fighters.length * (hasVenom ? 3 : 2);
    this.effectsSetHealth = effectsSet(/health/i);
    this.hasAftermath = hasVenom || forms.some(({ has, stats }) => has.berserker || stats.executes);
    this.terrified = fighters.filter(
      ({ profile, team }) =>
        profile.stats.species === 'kch-thk' && team.foes.members.some((foe) => foe.profile.stats.terrifies),
    );
    this.order = [...fighters.keys()];
    this.precedence = new Int32Array(fighters.length);
    this.rank();
    this.freshOrder = [...this.order];
    this.state = [this.now, this.order, ...teams, ...fighters, ...fighters.map(({ marks }) => marks)];
    this.counters = teams.map(({ totals }) => totals);
  }

  start(): void {
    const { now, order, freshOrder, teams } = this;
    now.slot = this.firstSlot;
    now.fleeing = now.winner = NOBODY;
    now.isOver = false;
    teams[0].start(this.plan.surprise === 1);
    teams[1].start(this.plan.surprise === 0);
    for (let i = 0; i < order.length; i++) order[i] = freshOrder[i];
  }

  opening(dice: Dice): Step {
    const { teams, terrified } = this;
    if (this.isDecided()) return DONE;
    if (this.plan.ambush !== NOBODY) this.contact.ambush(teams[0], this.plan.ambush === 0, dice);
    for (let i = 0; i < terrified.length; i++) if (terrified[i].standing) this.contact.faceTerror(terrified[i]);
    if (this.log) for (const team of teams) if (team.surprised) this.log.tell(team, 'is taken by surprise');
    return NEXT_ROUND;
  }

  step(dice: Dice): Step {
    const { now, order, fighters } = this;
    if (now.fleeing !== NOBODY) return this.chase(dice);
    const size = order.length;
    while (now.slot < this.slots) {
      const pass = now.slot < size ? 0 : now.slot < 2 * size ? 1 : 2;
      const at = order[now.slot++ - pass * size];
      const fighter = fighters[at];
      if (pass === 1 ? !fighter.standing : fighter.dead || fighter.absent) continue;
      dice.turn(3 * at + pass);
      if (pass === 1) this.takeTurn(fighter, dice);
      else if (pass === 0) this.ailments.beginRound(fighter, dice);
      else this.ailments.endRound(fighter, dice);
      if (this.effectsSetHealth) for (const each of fighters) if (!each.absent) this.harm.settle(each, DEADLY);
      if (this.isDecided()) return DONE;
      if (now.slot < this.slots) return AGAIN;
    }
    return this.endRound();
  }

  aftermath(): Step {
    if (this.hasAftermath && this.now.isOver) for (const team of this.teams) this.ailments.conclude(team);
    return DONE;
  }

  track(out: Sheet): void {
    for (let seat = 0; seat < 2; seat++) {
      const team = this.teams[seat];
      out.about(team.name);
      out.count(DAMAGE, team.totals.damage);
      out.count(STANDING, team.standing);
    }
  }

  report(out: Sheet, rounds: number): void {
    const { winner, isOver, fleeing } = this.now;
    reportFight(out, this.teams, winner, !isOver, rounds);
    out.chance(BEATEN, winner !== NOBODY && fleeing === NOBODY);
    out.chance(FLED, isOver && fleeing !== NOBODY);
    out.chance(MUTUAL, isOver && winner === NOBODY);
    for (let seat = 0; seat < 2; seat++) {
      const team = this.teams[seat];
      reportCasualties(out, team.name, team.members);
      out.count(DAMAGE, team.totals.damage);
    }
  }

  /** p. 76: the aggressors, then the higher pool in the ability with which each begins, then as listed. */
  protected rank(): void {
    const { fighters, order, precedence } = this;
    for (let at = 0; at < fighters.length; at++) {
      precedence[at] = this.precedenceOf(fighters[at]);
      let place = at;
      for (; place > 0 && precedence[order[place - 1]] < precedence[at]; place--) order[place] = order[place - 1];
      order[place] = at;
    }
  }

  private precedenceOf(fighter: Fighter): number {
    const { team } = fighter;
    const way = this.tacticsOf(team).way(fighter, team.foes.members[0]);
    const pool = way === SCUFFLE ? fighter.scuffling : fighter.shooting;
    return team === this.teams[this.plan.aggressor] ? ABOVE_ANY_POOL + pool : pool;
  }

  private takeTurn(fighter: Fighter, dice: Dice): void {
    const { marks } = fighter;
    const isLastTurn = marks.berserk === BERSERK.dying;
    fighter.on['own-turn']?.();
    if (this.effectsSetHealth) this.harm.settle(fighter, DEADLY);
    if (fighter.lostActions > 0) {
      fighter.lostActions--;
      this.log?.tell(fighter, 'loses the turn');
    } else if (fighter.standing) this.act(fighter, this.tacticsOf(fighter.team), dice);
    if (isLastTurn) this.harm.collapse(fighter);
  }

  private act(fighter: Fighter, tactics: Tactics, dice: Dice): void {
    const { ailments, attacks, referee } = this;
    const patient = fighter.medic > 0 ? tactics.patient(fighter) : undefined;
    if (tactics.douses && ailments.isBurning(fighter)) ailments.douse(fighter, dice);
    else if (patient) ailments.treat(fighter, patient, tactics.medicPoints(fighter));
    else {
      const target = tactics.target(fighter, dice);
      const distance = referee.distance(fighter, target);
      if (fighter.grenades > 0 && distance <= referee.rules.grenade_range && tactics.throwsGrenade(fighter, target)) {
        attacks.throwGrenade(fighter, target, dice);
        return;
      }
      const way = tactics.way(fighter, target);
      if (distance <= (way === SCUFFLE ? 0 : fighter.profile.range))
        attacks.attack(fighter, target, way, tactics, dice);
      else this.closeIn(fighter, distance);
    }
  }

  private closeIn(fighter: Fighter, distance: number): void {
    const covered = Math.min(distance, this.referee.rules.closing_speed);
    fighter.marks.advanced += covered;
    this.log?.tell(fighter, `closes to ${distance - covered} metres`);
  }

  private endRound(): Step {
    const { now, teams, tactics } = this;
    now.slot = this.firstSlot;
    teams[0].surprised = teams[1].surprised = false;
    for (let seat = 0; seat < 2; seat++) {
      const team = teams[seat];
      if (!tactics[seat].mayFlee || team.hasFled || !tactics[seat].flees(team)) continue;
      team.hasFled = true;
      now.fleeing = seat;
      this.log?.tell(team, 'breaks and runs');
      return tactics[1 - seat].pursues ? NEXT_ROUND : this.finish(1 - seat);
    }
    return NEXT_ROUND;
  }

  /** A side that is caught fights on to the end. */
  private chase(dice: Dice): Step {
    const { now } = this;
    const outcome = this.contact.chase(this.teams[now.fleeing], dice);
    if (outcome === ESCAPED) return this.finish(1 - now.fleeing);
    if (outcome === CAUGHT) now.fleeing = NOBODY;
    return NEXT_ROUND;
  }

  private isDecided(): boolean {
    const first = this.teams[0].standing;
    const second = this.teams[1].standing;
    if (first > 0 && second > 0) return false;
    this.finish(first > 0 ? 0 : second > 0 ? 1 : NOBODY);
    return true;
  }

  private finish(winner: number): Step {
    this.now.winner = winner;
    this.now.isOver = true;
    this.now.slot = 0;
    this.log?.end(this.teams[winner]);
    return DONE;
  }
}
