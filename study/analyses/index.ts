export { type Adjustment, type Balance, type BalanceOptions, balance } from './balance.ts';
export { type Rank, type Ranking, type RankOptions, rank, type Standing } from './rank.ts';
export { type Replay, type ReplayLine, type ReplayOptions, replay } from './replay.ts';
export { type Roll, roll } from './roll.ts';
export { type Tried, type Tune, type TuneOptions, tune } from './tune.ts';
export { type Ruling, type Weigh, type Weight, weigh } from './weigh.ts';
