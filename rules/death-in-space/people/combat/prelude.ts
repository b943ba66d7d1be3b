import type { Dice } from '../../../../sim/index.ts';
import type { Fighter } from './fighter.ts';
import type { Parts } from './parts.ts';
import { FULL_COVER, HIVE, STEAL_MEMORY, SWALLOW, SWARM } from './plan.ts';

/** All that can come before or after the attacks of a turn, or take their place. */
export class Prelude {
  constructor(
    private readonly eventful: boolean,
    private readonly parts: Parts,
  ) {}

  /** Gives whether the action has gone on something other than the weapon. */
  takesAction(fighter: Fighter, dice: Dice): boolean {
    fighter.on['turn-start']?.();
    const mayBeBusy = this.eventful || fighter.lostTurns > 0 || fighter.cover === FULL_COVER;
    return mayBeBusy && this.isBusy(fighter, dice);
  }

  endTurn({ plight, special, team: { foes } }: Fighter): void {
    this.parts.ground.stride = 0;
    if (plight.blindTurns > 0) plight.blindTurns--;
    if (special !== HIVE && special !== SWARM) return;
    for (let i = 0; i < foes.members.length; i++) foes.members[i].plight.bitten = false;
  }

  private isBusy(fighter: Fighter, dice: Dice): boolean {
    const { gifts, ground, specials, log } = this.parts;
    const { plight } = fighter;
    ground.startTurn(fighter);
    if (plight.damperTurns > 0) plight.damperTurns--;
    if (plight.membraneTurns > 0) plight.membraneTurns--;
    if (fighter.special === SWALLOW) {
      specials.digest(fighter, dice);
      if (fighter.team.foes.standing === 0) return true;
    }
    if (fighter.lostTurns > 0) {
      fighter.lostTurns--;
      log?.lostTurn(fighter);
      return true;
    }
    if (fighter.isMutant) gifts.guard(fighter);
    if ((fighter.isMutant || plight.injections > 0) && gifts.heals(fighter, dice)) {
      ground.duck(fighter);
      return true;
    }
    if (fighter.cover === FULL_COVER) {
      log?.hide(fighter);
      return true;
    }
    if (this.usesSpecial(fighter, dice)) return true;
    ground.fallBack(fighter);
    return false;
  }

  private usesSpecial(creature: Fighter, dice: Dice): boolean {
    const { specials, tactics } = this.parts;
    if (creature.special === SWALLOW) return specials.swallows(creature, dice);
    if (creature.special !== STEAL_MEMORY) return false;
    const victim = tactics.memoryToSteal(creature);
    if (victim) specials.stealMemory(creature, victim, dice);
    return victim !== undefined;
  }
}
