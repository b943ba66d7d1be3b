import type { Dice } from '../../../../sim/index.ts';
import { chooseTarget } from '../../../shared/targeting.ts';
import { type Fighter, isHidden, isImmune } from './fighter.ts';
import type { CombatLog } from './log.ts';
import { type CombatPlan, FULL_COVER, HIVE, NO_COVER, PARTIAL_COVER, SWARM } from './plan.ts';
import type { Tactics } from './tactics.ts';
import type { Weapon } from './weapon.ts';

function gapBetween(one: Fighter, other: Fighter): number {
  return Math.abs(one.plight.position - other.plight.position);
}

/** Who can get at whom. Everyone stands on one line, and moving gives up cover (pp. 52-53). */
export class Ground {
  /** Meters that the one whose turn it is can still move. */
  stride = 0;
  private readonly eventful: boolean;
  private readonly move: number;
  private readonly distance: number;
  private readonly room: number;
  private readonly coverHindersMelee: boolean;
  /** Reused by `choose`, and never read outside it. */
  private readonly candidates: Fighter[];

  constructor(
    { rules, setup, eventful }: CombatPlan,
    fighters: readonly Fighter[],
    private readonly tactics: Tactics,
    private readonly log: CombatLog | undefined,
  ) {
    this.candidates = [...fighters];
    this.eventful = eventful;
    this.move = rules.move;
    this.distance = setup.distance;
    this.room = setup.room;
    this.coverHindersMelee = rules.cover_against === 'all';
  }

  startTurn({ plight }: Fighter): void {
    if (this.eventful) this.stride = this.move;
    plight.ducking = false;
  }

  /** Behind a wall or crate, one who does not attack can keep fully covered. */
  duck(fighter: Fighter): void {
    if (fighter.cover !== PARTIAL_COVER || !fighter.habits.duck || fighter.plan.cover !== 'partial') return;
    fighter.plight.ducking = true;
    this.log?.hide(fighter);
  }

  /** Whether the attacker could make this attack after moving `stride` meters. */
  allows(attacker: Fighter, weapon: Weapon, target: Fighter, stride: number): boolean {
    return weapon.melee ? gapBetween(attacker, target) <= stride : !isHidden(target);
  }

  coverHinders(target: Fighter, weapon: Weapon): boolean {
    return target.cover !== NO_COVER && (!weapon.melee || this.coverHindersMelee);
  }

  /** Whom the attacker gets at, if anyone can be attacked. */
  approach(attacker: Fighter, weapon: Weapon, wanted: Fighter, dice: Dice): Fighter | undefined {
    if (!this.eventful && wanted.cover !== FULL_COVER) return wanted;
    const target = this.settleFor(attacker, weapon, wanted, dice);
    if (target !== undefined) this.engage(attacker, weapon, target);
    return target;
  }

  /** Spends the rest of the move on nearing the nearest foe. */
  closeIn(fighter: Fighter): void {
    const { members, line, standing } = fighter.team.foes;
    let nearest = members[line[0]];
    for (let i = 1; i < standing; i++) {
      if (gapBetween(fighter, members[line[i]]) < gapBetween(fighter, nearest)) nearest = members[line[i]];
    }
    const { position } = fighter.plight;
    const meters = Math.min(this.stride, gapBetween(fighter, nearest));
    this.walk(fighter, nearest.plight.position > position ? position + meters : position - meters);
    this.log?.closeIn(fighter, gapBetween(fighter, nearest));
  }

  fallBack(fighter: Fighter): void {
    if (this.room === 0 || fighter.inHand.melee) return;
    const { position } = fighter.plight;
    const to =
      fighter.team.side === 0
        ? Math.max(position - this.stride, 0 - this.room)
        : Math.min(position + this.stride, this.distance + this.room);
    if (to === position || !this.tactics.fallsBack(fighter)) return;
    this.walk(fighter, to);
    this.log?.fallBack(fighter, Math.abs(to - position));
  }

  /** Steps up to the target of a melee attack. */
  private engage(attacker: Fighter, weapon: Weapon, target: Fighter): void {
    if (attacker.special === HIVE || attacker.special === SWARM) target.plight.bitten = true;
    const gap = weapon.melee ? gapBetween(attacker, target) : 0;
    if (gap === 0) return;
    this.walk(attacker, target.plight.position);
    this.log?.charge(attacker, target, gap);
  }

  private walk(fighter: Fighter, to: number): void {
    const { plight } = fighter;
    if (to === plight.position) return;
    this.stride -= Math.abs(to - plight.position);
    plight.position = to;
    fighter.cover = NO_COVER;
  }

  private settleFor(attacker: Fighter, weapon: Weapon, wanted: Fighter, dice: Dice): Fighter | undefined {
    const { picky } = attacker.habits;
    if (this.isOpen(attacker, weapon, wanted, picky)) return wanted;
    const hurtable = picky ? this.choose(attacker, weapon, true, dice) : undefined;
    return hurtable ?? this.choose(attacker, weapon, false, dice);
  }

  private isOpen(attacker: Fighter, weapon: Weapon, target: Fighter, picky: boolean): boolean {
    if (target.plight.bitten || (picky && isImmune(target, weapon))) return false;
    return this.allows(attacker, weapon, target, this.stride);
  }

  private choose(attacker: Fighter, weapon: Weapon, picky: boolean, dice: Dice): Fighter | undefined {
    const { candidates } = this;
    const { members, line, standing } = attacker.team.foes;
    let count = 0;
    for (let i = 0; i < standing; i++) {
      if (this.isOpen(attacker, weapon, members[line[i]], picky)) candidates[count++] = members[line[i]];
    }
    if (count === 0) return undefined;
    return candidates[chooseTarget(attacker.habits.target, candidates, count, dice, count)];
  }
}
