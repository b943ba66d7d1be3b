import type { Dice } from '../../../../sim/index.ts';
import type { Fighter, Team } from './fighter.ts';
import type { Harm } from './harm.ts';
import type { CombatLog } from './log.ts';
import type { CombatRules } from './rules.ts';

export const GOES_ON = 0;
export const CAUGHT = 1;
export const ESCAPED = 2;

function bestAlertness({ members }: Team): number {
  let best = members[0].profile.stats.alertness;
  for (const { profile } of members) best = Math.max(best, profile.stats.alertness);
  return best;
}

function worstStealth({ members }: Team): number {
  let worst = members[0].profile.stats.stealth;
  for (const { profile } of members) worst = Math.min(worst, profile.stats.stealth);
  return worst;
}

/** How the sides meet and part: ambush (p. 77), terror (p. 203) and the chase (p. 71). */
export class Contact {
  constructor(
    private readonly rules: CombatRules,
    private readonly harm: Harm,
    private readonly log: CombatLog | undefined,
  ) {}

  /** The players' best rolls either way: Infiltration against Alertness, or Sense Trouble against Stealth. */
  ambush(players: Team, playersLayIt: boolean, dice: Dice): void {
    const { foes } = players;
    const difficulty = this.rules.base_difficulty + (playersLayIt ? bestAlertness(foes) : worstStealth(foes));
    const pool = playersLayIt ? 'infiltration' : 'senseTrouble';
    const to = playersLayIt ? 'sneak up' : 'sense trouble';
    const passed = this.harm.passes(players.extreme(pool, 1), pool, difficulty, to, dice);
    if (playersLayIt) foes.surprised = passed;
    else players.surprised = !passed;
  }

  faceTerror(kchThk: Fighter): void {
    const cost = this.rules.terror_cost;
    if (kchThk.athletics >= cost) kchThk.athletics -= cost;
    else kchThk.marks.shaken = true;
    this.log?.tell(kchThk, kchThk.marks.shaken ? 'is terrified' : `pays ${cost} Athletics to master the terror`);
  }

  /** One pair of tests between the slowest runner and the fastest pursuer. */
  chase(runners: Team, dice: Dice): number {
    if (!this.runs(runners.extreme('athletics', -1), 'get away', dice)) return CAUGHT;
    return this.runs(runners.foes.extreme('athletics', 1), 'keep up', dice) ? GOES_ON : ESCAPED;
  }

  private runs(fighter: Fighter, to: string, dice: Dice): boolean {
    const { base_difficulty, motobooster_chase } = this.rules;
    const difficulty = base_difficulty - (fighter.profile.has.motobooster ? motobooster_chase : 0);
    return this.harm.passes(fighter, 'athletics', difficulty, to, dice);
  }
}
