import type { Dice, Pool } from '../../../../sim/index.ts';
import { BY_STYLE } from '../../../shared/tactics.ts';
import { chooseTarget, FIRST, RANDOM } from '../../../shared/targeting.ts';
import { ADVANTAGE, type CheckDie, DISADVANTAGE, NO_EDGE } from '../../checks.ts';
import { type Fighter, isImmune, NOBODY } from './fighter.ts';
import { ALLIES, ALWAYS, type CombatPlan, FOES, FULL_COVER, LAST_WORD, NEVER, NO_COVER, SWARM } from './plan.ts';
import type { Team } from './team.ts';
import type { Weapon } from './weapon.ts';

/** Rolls needed are looked up between these. */
const LEAST_NEED = -20;
const MOST_NEED = 120;

const oddsTables = new WeakMap<Pool, Float64Array>();

function oddsOf(pool: Pool): Float64Array {
  const length = MOST_NEED - LEAST_NEED + 1;
  const odds = oddsTables.get(pool) ?? Float64Array.from({ length }, (_, i) => pool.chanceOfAtLeast(LEAST_NEED + i));
  oddsTables.set(pool, odds);
  return odds;
}

const fightsClose = (foe: Fighter): boolean => foe.inHand.melee;
const shoots = (foe: Fighter): boolean => !foe.inHand.melee;

/** Every decision in a fight. A member's `Habits` say what is fixed; the rest is judged here. */
export class Tactics {
  private readonly odds: readonly Float64Array[];
  private readonly baseDr: number;
  /** A wound only makes the best target better, so the choice can stand. Effects could change that unseen. */
  private readonly remembersTarget: boolean;

  constructor(
    { rules, sides }: CombatPlan,
    private readonly die: CheckDie,
  ) {
    this.odds = [DISADVANTAGE, NO_EDGE, ADVANTAGE].map((edge) => oddsOf(die.pool(edge)));
    this.baseDr = rules.base_dr;
    this.remembersTarget = sides.every(({ members }) => members.every(({ effects }) => effects.length === 0));
  }

  /** Sets `threat`, from what anyone can see of the fighter at the start. */
  sizeUp(fighter: Fighter): void {
    const weapon = fighter.inHand;
    const attacks = fighter.special === SWARM ? fighter.team.foes.members.length : fighter.attacks;
    const harm = this.chance(this.baseDr - fighter.attackBonus(weapon)) * Math.max(0, weapon.damage.mean);
    fighter.threat = fighter.cover === FULL_COVER ? 0 : Math.min(1e6, 1 + 100 * attacks * harm) | 0;
  }

  target({ habits, team: { foes } }: Fighter, dice: Dice): Fighter {
    const { standing } = foes;
    const rule = habits.target;
    if (rule === FIRST || standing < 2) return foes.members[foes.line[0]];
    return rule === RANDOM ? foes.members[foes.line[dice.die(standing) - 1]] : this.bestTarget(rule, foes, dice);
  }

  /** Whether the chooser's side takes the next turn, when both sides have someone yet to act. */
  keepsTurn({ habits: { pass }, team }: Fighter): boolean {
    if (pass === ALLIES || pass === FOES) return pass === ALLIES;
    // Keeping an ally back is sure to work only when the foes cannot do the same.
    return team.waiting > 1 || (pass !== LAST_WORD && (team.foes.waiting > 1 || team.standing < 3));
  }

  isRisky(attacker: Fighter, weapon: Weapon, target: Fighter, edge: number): boolean {
    const { risks } = attacker.habits;
    return risks === BY_STYLE ? this.isWorthRisk(attacker, weapon, target, edge) : risks === ALWAYS;
  }

  reloads(fighter: Fighter, weapon: Weapon): boolean {
    return fighter.shots <= fighter.habits.reloadAt && this.canTopUp(fighter, weapon);
  }

  /** With nobody to shoot at, a clip goes in early only if clips are not counted. */
  topsUp(fighter: Fighter, weapon: Weapon): boolean {
    return fighter.habits.picky && fighter.clips < 0 && this.canTopUp(fighter, weapon);
  }

  fallsBack(fighter: Fighter): boolean {
    const { fallBack } = fighter.habits;
    if (fallBack !== BY_STYLE) return fallBack === ALWAYS;
    const { foes } = fighter.team;
    return foes.has(fightsClose) && (fighter.cover === NO_COVER || !foes.has(shoots));
  }

  /** `amount` is what the cure would restore. A turn is worth it for more than the worst foe's hit takes away again. */
  heals(fighter: Fighter, amount: number): boolean {
    const { healAt } = fighter.habits;
    if (healAt !== BY_STYLE) return fighter.hp <= healAt;
    const { members, standing } = fighter.team.foes;
    let worstHit = 0;
    let harm = 0;
    for (let i = 0; i < members.length; i++) {
      if (!members[i].standing) continue;
      worstHit = Math.max(worstHit, members[i].inHand.damage.max);
      harm += members[i].threat / 100;
    }
    const isLastBlow = standing === 1 && members[fighter.team.foes.line[0]].hp * 100 <= fighter.threat;
    return (
      fighter.hp <= worstHit &&
      amount * fighter.team.standing > harm * (fighter.team.savesForLater ? 2 : 1.25) &&
      !isLastBlow
    );
  }

  /** The foe most worth dazing. That trades the harpy's turn for the victim's, which is no use to a harpy alone. */
  memoryToSteal({ habits: { stealMemories }, team, threat }: Fighter): Fighter | undefined {
    if (stealMemories === NEVER || (stealMemories === BY_STYLE && team.standing === 1)) return undefined;
    const { members, line, standing } = team.foes;
    let best: Fighter | undefined;
    let most = stealMemories === ALWAYS ? -1 : threat;
    for (let i = 0; i < standing; i++) {
      const foe = members[line[i]];
      const worth = (1 - this.chance(this.die.target - foe.svy)) * foe.threat;
      if (foe.lostTurns > 0 || worth <= most) continue;
      best = foe;
      most = worth;
    }
    return best;
  }

  private bestTarget(rule: number, foes: Team, dice: Dice): Fighter {
    if (foes.marked === NOBODY || foes.markedBy !== rule || !this.remembersTarget) {
      foes.marked = chooseTarget(rule, foes.members, foes.standing, dice);
      foes.markedBy = rule;
    }
    return foes.members[foes.marked];
  }

  private canTopUp(fighter: Fighter, weapon: Weapon): boolean {
    return fighter.shots < weapon.uses && fighter.clips !== 0 && !weapon.singleUse;
  }

  /** Sets the share of the target that an extra die takes against the share of the attacker that a counter costs. */
  private isWorthRisk(attacker: Fighter, weapon: Weapon, target: Fighter, edge: number): boolean {
    const { damage, riskyGain: extra } = weapon;
    const needed = (target.hp - damage.min - 0.5) / (damage.max + extra - damage.min - 0.5);
    if (needed <= 0 || extra <= 0 || isImmune(target, weapon)) return false;
    const hits = this.chance(target.defenseAgainst(weapon) - attacker.attackBonus(weapon), edge);
    const gain = hits * extra * Math.min(1, needed) * attacker.hp * attacker.team.standing;

    const theirs = target.inHand;
    if (target.lostTurns > 0 || target.awaitsReload(theirs)) return true;
    const counters = this.chance(attacker.defenseAgainst(theirs) - target.attackBonus(theirs));
    const cost = (1 - hits) * counters * Math.min(attacker.hp, theirs.damage.mean) * target.hp * target.team.standing;
    return gain > cost;
  }

  private chance(need: number, edge: number = NO_EDGE): number {
    return this.odds[edge + 1][Math.max(LEAST_NEED, Math.min(MOST_NEED, need)) - LEAST_NEED];
  }
}
