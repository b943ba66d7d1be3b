// Whole answers, as pure functions of plain data. Their style is in ../styles/index.css.

export { CompareView } from './compare.tsx';
export { EncounterView } from './encounter.tsx';
export { HouseRuleView } from './house-rule.tsx';
export { BalanceView, RankView } from './rank.tsx';
export { ReplayView } from './replay.tsx';
export { CheckGridView, type RunProps, RunView } from './run.tsx';
export { SavedView } from './saved.tsx';
export { TuneView } from './tune.tsx';
export { WeighView } from './weigh.tsx';
