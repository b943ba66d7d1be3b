import type { Dice } from '../../../../sim/index.ts';
import { type Fighter, NOBODY } from './fighter.ts';
import type { Parts } from './parts.ts';
import { SUFFOCATION } from './plan.ts';

/** A fight in a vacuum (p. 47). */
export class Air {
  constructor(
    private readonly vacuumRounds: number,
    private readonly parts: Parts,
  ) {}

  /** A round passes. Without oxygen one stays conscious for a while, lies for a while, and then checks BDY or dies. */
  endRound(fighter: Fighter, dice: Dice): void {
    const { body, wounds, fortune } = this.parts;
    const { plight } = fighter;
    const hasLeft = !fighter.standing && !fighter.down;
    if (!this.lacksAir(fighter) || hasLeft) return;

    if (!plight.airless) {
      plight.airless = true;
      if (fighter.down) plight.breath = body.passOut(fighter.name, dice);
      else plight.breath = fighter.inSuit ? body.runOutOfAir(fighter.name, dice) : this.vacuumRounds;
    }
    if (fighter.standing) {
      if (--plight.breath > 0) return;
      plight.breath = body.passOut(fighter.name, dice);
      wounds.putDown(fighter, dice);
    } else if (plight.breath > 0) plight.breath--;
    else fortune.faceDeath(fighter, 0, SUFFOCATION, dice);
  }

  /** After the fight, allies still standing get air to the fallen in time. Nobody else does. */
  endFight(fighter: Fighter): void {
    if (!fighter.down || !this.lacksAir(fighter) || fighter.team.standing > 0) return;
    fighter.dead = true;
    this.parts.log?.suffocates(fighter);
  }

  private lacksAir({ plan, plight, inSuit, dead }: Fighter): boolean {
    return plan.breathes && !dead && plight.swallowedBy === NOBODY && (!inSuit || plight.oxygen === 0);
  }
}
