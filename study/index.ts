// The public library API; docs/library.md is its guide.

export type { Catalogue, EntryOf } from '../rules/shared/catalogue.ts';
export { defineCatalogue } from '../rules/shared/catalogue.ts';
export * from '../rules/shared/game.ts';
export * as keys from '../rules/shared/keys.ts';
export * from '../rules/shared/measures.ts';
export * from '../sim/index.ts';
export { Workers } from '../workers/pool.ts';
export { type Plugin, Shelf } from '../workers/shelf.ts';
export * from './analyses/index.ts';
export * from './describe/index.ts';
export { VERSION } from './install.ts';
export { loadPlugins } from './plugins.ts';
export { listRuns, readRun, type SavedRun } from './results/read.ts';
export type { RunRecord } from './results/record.ts';
export * from './run/answer.ts';
export type { Progress, RunOptions } from './run/options.ts';
export { type Run, run } from './run/run.ts';
export { merge, runShard, type Shard } from './run/shards.ts';
export { type LoadOptions, loadScenario, parseScenario } from './scenario/load.ts';
export { BadInput, type Problem } from './scenario/problems.ts';
export type { Scenario } from './scenario/scenario.ts';
export * from './wording/index.ts';
