import { BY_STYLE } from '../../../shared/tactics.ts';
import { TARGETING } from '../../../shared/targeting.ts';
import { NEVER, PASSING, SPLITTING, WHEN, type WrittenTactics } from './plan.ts';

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

/** More void points than anyone holds. */
const HOARDS = 1000;

/** What the rules and the member's lot mean for the tactics. */
export interface Bounds {
  readonly mayRisk: boolean;
  /** The void points that advantage costs. */
  readonly cost: number;
  /** Void points worth keeping for a mutation, and for the scenes to come. */
  readonly forMutation: number;
  readonly forLater: number;
}

/** One member's tactics, as written or else by the style. Effects may change them, and then call `settle`. */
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

  /** Spends a void point on an attack when holding this many. */
  voidFrom = 0;
  /** `risky`, as far as the rules allow. */
  risks = 0;

  constructor(
    written: WrittenTactics,
    private readonly bounds: Bounds,
  ) {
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
    this.settle();
  }

  settle(): void {
    const { mayRisk, cost, forMutation, forLater } = this.bounds;
    this.risks = mayRisk ? this.risky : NEVER;
    if (this.spendVoidAt === BY_STYLE) this.voidFrom = cost + Math.max(this.mutate ? forMutation : 0, forLater);
    else this.voidFrom = this.spendVoidAt > 0 ? Math.max(this.spendVoidAt, cost) : HOARDS;
  }
}
