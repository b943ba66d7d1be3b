import type { Dice } from '../../sim/index.ts';

/** The ways to choose a target that every game's personal fights offer. */
export const TARGETING = ['first', 'weakest', 'random', 'deadliest'] as const;
export const [FIRST, WEAKEST, RANDOM, DEADLIEST] = TARGETING.keys();

export interface Target {
  /** Still in the fight. */
  readonly standing: boolean;
  /** How much more it takes to put this one out. */
  readonly stamina: number;
  /** The harm that this one can be expected to do in a round, in any whole unit. */
  readonly threat: number;
}

/**
 * The position in `foes` of the one to attack, or -1. `standing` is how many of them are. Ties go to the first, and
 * `deadliest` is the one who does most harm for what it takes to put them out. Only the first `listed` are looked at.
 */
export function chooseTarget(
  rule: number,
  foes: readonly Target[],
  standing: number,
  dice: Dice,
  listed = foes.length,
): number {
  if (rule !== FIRST && rule !== RANDOM && standing > 1) return bestOf(foes, listed, rule === DEADLIEST);
  let skip = rule === RANDOM && standing > 1 ? dice.die(standing) - 1 : 0;
  for (let i = 0; i < listed; i++) if (foes[i].standing && skip-- === 0) return i;
  return -1;
}

/** Weighs each foe only once, since that is most of a large fight's work. */
function bestOf(foes: readonly Target[], listed: number, mindsThreat: boolean): number {
  let best = -1;
  let bestThreat = 0;
  let bestStamina = 0;
  for (let i = 0; i < listed; i++) {
    const foe = foes[i];
    if (!foe.standing) continue;
    const { stamina } = foe;
    const threat = mindsThreat ? foe.threat : 1;
    if (best >= 0 && threat * bestStamina <= bestThreat * stamina) continue;
    best = i;
    bestThreat = threat;
    bestStamina = stamina;
  }
  return best;
}
