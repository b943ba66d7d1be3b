import { useLayoutEffect, useState } from 'preact/hooks';
import type { Answer, Problem } from '../../../study/index.ts';
import type { Asked, Update } from '../../server/analyses.ts';
import type { Line } from '../../server/answers.ts';
import { send } from '../api.ts';

export interface Asking {
  readonly state: 'running' | 'done' | 'cancelled' | 'refused';
  /** From 0 to 1. */
  readonly share: number;
  readonly trials: number;
  /** The latest numbers and what they answer. Until a new request has some, they are an earlier one's. */
  readonly shown?: Update & { readonly asked: Asked };
  readonly isStale: boolean;
  readonly problems: readonly Problem[];
  /** The id of the run that this request saved. */
  readonly saved?: string;
  cancel(): void;
  again(): void;
}

interface Heard extends Pick<Asking, 'state' | 'share' | 'trials' | 'problems' | 'saved'> {
  readonly key: string;
  readonly shown?: Asking['shown'] & { readonly key: string };
}

const FRESH = { state: 'running', share: 0, trials: 0, problems: [], saved: undefined } as const;

/** Streams the answer to `asked`, which replaces the run in flight whenever it changes. */
export function useAsking(asked: Asked | undefined, delay = 0): Asking {
  const [round, setRound] = useState(0);
  const [heard, setHeard] = useState<Heard>({ ...FRESH, key: '' });
  const [stopped, setStopped] = useState<string>();
  const key = `${round} ${JSON.stringify(asked)}`;
  const isCancelled = stopped === key;

  // Before the next paint, which a slider would otherwise wait for.
  useLayoutEffect(() => {
    if (!asked || isCancelled) return;
    setStopped(undefined);
    const wanted = new AbortController();
    const cells = new Map<string, Answer>();
    const hear = ({ done, problems, saved, share = 1, trials = 0, ...update }: Line): void => {
      if (done) cells.clear();
      for (const answer of update.answers ?? []) cells.set(JSON.stringify(answer.values), answer);
      const shown =
        Object.keys(update).length === 0 ? undefined : { ...update, answers: [...cells.values()], asked, key };
      const state = done ? 'done' : problems ? 'refused' : 'running';
      setHeard((last) => ({
        key,
        state,
        share,
        trials,
        saved,
        problems: problems ?? FRESH.problems,
        shown: shown ?? last.shown,
      }));
    };
    const ask = (): void =>
      void stream(asked, wanted.signal, hear).catch(
        ({ message }: Error) => wanted.signal.aborted || hear({ problems: [{ message }] }),
      );
    const timer = delay > 0 ? setTimeout(ask, delay) : void ask();
    return () => {
      clearTimeout(timer);
      wanted.abort();
    };
  }, [key, isCancelled]);

  return {
    ...heard,
    ...(heard.key !== key && FRESH),
    ...(isCancelled && { state: 'cancelled' }),
    isStale: heard.shown?.key !== key,
    cancel: () => setStopped(key),
    again: () => setRound(round + 1),
  };
}

async function stream(asked: Asked, signal: AbortSignal, hear: (line: Line) => void): Promise<void> {
  const { body } = await send('POST', 'answers', asked, signal);
  const reader = (body as ReadableStream).pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const lines = (rest + read.value).split('\n');
    rest = lines.pop() ?? '';
    for (const line of lines) if (!signal.aborted) hear(JSON.parse(line));
  }
}
