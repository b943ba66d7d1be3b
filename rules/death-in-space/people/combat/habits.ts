import { BY_STYLE } from '../../../shared/tactics.ts';
import { TARGETING } from '../../../shared/targeting.ts';
import { PASSING, SPLITTING, WHEN, type WrittenTactics } from './plan.ts';

const GOOD_HABITS = { target: 'deadliest', void_for_death: true, split: 'spill', duck: true, mutate: true } as const;

/** What each style always does. What it leaves out here, `Tactics` judges case by case. */
const STYLES: Record<WrittenTactics['style'], Partial<WrittenTactics>> = {
  plain: {
    target: 'first',
    risky: 'never',
    pass: 'allies',
    spend_void_at: 0,
    fall_back: 'never',
    heal_at: 0,
    steal_memories: 'never',
  },
  cautious: { ...GOOD_HABITS, risky: 'never', spend_void_at: 2 },
  balanced: GOOD_HABITS,
  reckless: {
    target: 'random',
    risky: 'always',
    pass: 'allies',
    spend_void_at: 1,
    void_for_death: true,
    split: 'even',
    fall_back: 'never',
    heal_at: 0,
  },
};

function indexIn(choices: readonly string[], chosen: string | undefined): number {
  return chosen === undefined ? BY_STYLE : choices.indexOf(chosen);
}

/** One member's tactics, as written or else by the style. Effects may change them. */
export class Habits {
  target: number;
  risky: number;
  pass: number;
  spendVoidAt: number;
  voidForDeath: boolean;
  split: number;
  reloadAt: number;
  duck: boolean;
  fallBack: number;
  healAt: number;
  mutate: boolean;
  stealMemories: number;
  /** Passes over targets that the weapon cannot hurt, unless told whom to attack. */
  readonly picky: boolean;

  constructor(written: WrittenTactics) {
    const tactics = { ...STYLES[written.style], ...written };
    this.target = indexIn(TARGETING, tactics.target);
    this.risky = indexIn(WHEN, tactics.risky);
    this.pass = indexIn(PASSING, tactics.pass);
    this.spendVoidAt = tactics.spend_void_at ?? BY_STYLE;
    this.voidForDeath = tactics.void_for_death ?? false;
    this.split = SPLITTING.indexOf(tactics.split ?? 'never');
    this.reloadAt = tactics.reload_at ?? 0;
    this.duck = tactics.duck ?? false;
    this.fallBack = indexIn(WHEN, tactics.fall_back);
    this.healAt = tactics.heal_at ?? BY_STYLE;
    this.mutate = tactics.mutate ?? false;
    this.stealMemories = indexIn(WHEN, tactics.steal_memories);
    this.picky = written.target === undefined && written.style !== 'plain';
  }
}
