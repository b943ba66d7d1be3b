import type { JSX } from 'preact';
import type { Balance, Rank, Tune, Weigh } from '../../study/analyses/index.ts';
import type { SavedRun } from '../../study/results/read.ts';
import type { OnReplay } from './cast.ts';
import { EncounterView } from './encounter.tsx';
import { ENEMIES } from './enemies.ts';
import { BalanceView, type OnPick, RankView } from './rank.tsx';
import { RunView } from './run.tsx';
import { TuneView } from './tune.tsx';
import { WeighView } from './weigh.tsx';

interface SavedProps {
  readonly run: SavedRun;
  readonly onReplay?: OnReplay;
  readonly onPick?: OnPick;
}

/** Whether it has just the variants that the workbench gives an encounter. */
export function isEncounter({ record, analysis }: SavedRun): boolean {
  return !analysis && record.swept.length === 0 && record.variants.join() === Object.keys(ENEMIES).join();
}

/** A saved run of any analysis. */
export function SavedView({ run, onReplay, onPick }: SavedProps): JSX.Element {
  const { record, answers, analysis, abridged } = run;
  switch (analysis && record.analysis) {
    case undefined: {
      const warnings = abridged ? [...record.warnings, abridged] : record.warnings;
      const View = isEncounter(run) ? EncounterView : RunView;
      return <View record={{ ...record, warnings }} answers={answers} onReplay={onReplay} />;
    }
    case 'rank':
      return <RankView result={analysis as Rank} onPick={onPick} />;
    case 'balance':
      return <BalanceView result={analysis as Balance} />;
    case 'tune':
      return <TuneView result={analysis as Tune} />;
    case 'weigh':
      return <WeighView result={analysis as Weigh} />;
    default:
      return <p class="nothing">This Salvo has no charts for “{record.analysis}”. Its numbers are in its CSV files.</p>;
  }
}
