// What a game's rules use of the engine.
export { asIs } from './as-is.ts';
export type { Dice } from './dice/dice.ts';
export { oneDieOf, poolOf } from './dice/notation.ts';
export { constant, die, fold, keep, Pool, rollAgain, scored, sum, times } from './dice/pool.ts';
export { ScriptedDice } from './dice/scripted.ts';
export type { EffectScope } from './effects/effect.ts';
export { type Events, type Hooks, settable, type Value, type WrittenEffect } from './effects/events.ts';
export { LIMITS } from './limits.ts';
export { Mistake } from './mistake.ts';
export {
  AGAIN,
  type Bill,
  DONE,
  type Model,
  type Models,
  NEXT_ROUND,
  type Party,
  type Passage,
  type Step,
} from './model.ts';
export { inWords, toId } from './names.ts';
export type { Measure, Metric, Sheet } from './sheet.ts';
export type { Log, Table } from './table.ts';
