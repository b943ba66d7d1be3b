import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Asked } from '../../server/analyses.ts';
import { ReplayView, type RunProps } from '../../views/index.ts';
import { Dialog } from '../dialog.tsx';
import { useAsking } from './asking.ts';
import { Answered } from './panel.tsx';

type Told = Extract<Asked, { analysis: 'replay' }>;
type ReplayOf = (scenario: Pick<Told, 'text' | 'file' | 'variants' | 'sweep'>) => RunProps['onReplay'];

/** Gives a view's `onReplay` for a scenario, and the dialog in which that trial is told. */
export function useReplay(): [ReplayOf, JSX.Element | undefined] {
  const [asked, setAsked] = useState<Told>();
  const replayOf: ReplayOf =
    ({ text, file, variants, sweep }) =>
    (where, { variant, values }) =>
      setAsked({
        analysis: 'replay',
        text,
        file,
        variants,
        sweep,
        variant,
        values,
        where,
        typical: where === undefined,
      });
  return [replayOf, asked && <ReplayDialog asked={asked} onAsk={setAsked} />];
}

function ReplayDialog({ asked, onAsk }: { asked: Told; onAsk(asked: Told | undefined): void }): JSX.Element {
  const asking = useAsking(asked);
  const replay = asking.shown?.replay;
  return (
    <Dialog title="Blow by blow" isWide onClose={() => onAsk(undefined)}>
      <Answered asking={asking}>
        {replay && (
          <>
            <ReplayView result={replay} />
            <button
              type="button"
              class="primary"
              onClick={() => onAsk({ ...asked, typical: false, trial: replay.trial + 1 })}
            >
              Show me another
            </button>
          </>
        )}
      </Answered>
    </Dialog>
  );
}
