import { BY_STYLE, type Style } from '../../shared/tactics.ts';
import { DEADLIEST, FIRST, RANDOM } from '../../shared/targeting.ts';
import type { Rolls } from '../rolls/rolls.ts';
import type { Fighter } from './fighter.ts';

/** Who treats: the best trained, the best once wounds are counted, or each their own wounds. */
export const MEDICS = ['best-trained', 'fittest', 'self'] as const;
export const [BEST_TRAINED, FITTEST, SELF] = MEDICS.keys();

/** A side's tactics, each `BY_STYLE` where the scenario leaves it open. */
export interface Orders {
  readonly style: Style;
  readonly target: number;
  readonly yieldAt: number;
  readonly yieldOnCritical: number;
  readonly medic: number;
  readonly treat: number;
}

const WOUNDS_BORNE = { plain: 3, cautious: 2, balanced: 3, reckless: 4 };
/** By a `balanced` side whose enemies turn out to bear more than it does. */
const WOUNDS_BORNE_AT_BAY = 6;
const TARGETS = { plain: FIRST, cautious: DEADLIEST, balanced: DEADLIEST, reckless: RANDOM };
const SAFE_LEAD = 3;
/** Bonuses further from 0 than this are as good, or as bad, as this. */
const WIDEST_BONUS = 32;

/** Whom a side's members attack, and when they give up. The book has no rule for either. */
export class Nerve {
  readonly mood = { isAtBay: false };
  private readonly usualTarget: number;
  private readonly usualLimit: number;
  private readonly weighsTheOdds: boolean;
  private readonly ignoresCriticals: boolean;
  /** Percent, by bonus; -1 until first asked for. */
  private readonly chances = new Int32Array(2 * WIDEST_BONUS + 1).fill(-1);

  constructor(
    style: Style,
    private readonly rolls: Rolls,
    private readonly moreFollow: boolean,
  ) {
    this.usualTarget = TARGETS[style];
    this.usualLimit = WOUNDS_BORNE[style];
    this.weighsTheOdds = style === 'balanced';
    this.ignoresCriticals = style === 'reckless';
  }

  targetOf({ target }: Fighter): number {
    return target === BY_STYLE ? this.usualTarget : target;
  }

  limitOf({ yieldAt }: Fighter): number {
    if (yieldAt !== BY_STYLE) return yieldAt;
    return this.mood.isAtBay ? WOUNDS_BORNE_AT_BAY : this.usualLimit;
  }

  /** Giving up sooner than the enemy loses the fight and spares nobody, so one who fights on is answered in kind. */
  seesFightOn(enemy: Fighter): void {
    if (this.weighsTheOdds && enemy.wounds.unhealed >= this.usualLimit) this.mood.isAtBay = true;
  }

  chanceToWound({ violenceBonus }: Fighter): number {
    const bonus = Math.max(-WIDEST_BONUS, Math.min(WIDEST_BONUS, violenceBonus));
    const { chances, rolls } = this;
    if (chances[bonus + WIDEST_BONUS] < 0) {
      chances[bonus + WIDEST_BONUS] = Math.round(100 * rolls.pool.chanceOfAtLeast(rolls.rules.partial_on - bonus));
    }
    return chances[bonus + WIDEST_BONUS];
  }

  /** Asked after each wound. `lead` is how many more are still fighting on their side than on the other. */
  yields(fighter: Fighter, wasCritical: boolean, lead: number): boolean {
    // With more scenes to come, the wounded leave a fight that is as good as won a wound sooner.
    const savesStrength = this.moreFollow && this.weighsTheOdds && lead >= SAFE_LEAD && fighter.yieldAt === BY_STYLE;
    if (fighter.wounds.unhealed >= this.limitOf(fighter) - +savesStrength) return true;
    if (!wasCritical || fighter.yieldOnCritical !== BY_STYLE) return wasCritical && fighter.yieldOnCritical === 1;
    return this.weighsTheOdds ? this.chanceToWound(fighter) < 50 : !this.ignoresCriticals;
  }
}

/** The position of the one who treats everyone: the first of the best, or -1 if nobody can. */
export function chooseMedic(fighters: readonly Fighter[], rule: number): number {
  let best = -1;
  let bestSkill = 0;
  for (let i = 0; i < fighters.length; i++) {
    const skill = rule === BEST_TRAINED ? fighters[i].medicine : fighters[i].careBonus;
    if (!fighters[i].canGiveCare || (best >= 0 && skill <= bestSkill)) continue;
    best = i;
    bestSkill = skill;
  }
  return best;
}

/** A wound left alone runs the same course as one that the medic fails, so any hope at all is worth a roll. */
export function canReach({ careBonus, on }: Fighter, tier: number, rolls: Rolls): boolean {
  const hasTricks = on['before-medicine'] !== undefined || on['after-medicine'] !== undefined;
  return hasTricks || rolls.tierOf(rolls.pool.max + careBonus) >= tier;
}
