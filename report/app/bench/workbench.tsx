import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { findName } from '../../../study/wording/index.ts';
import type { GameHeading, OpenedGame } from '../../server/games.ts';
import { type Address, amend, go } from '../address.ts';
import { gamePath, useFetched } from '../api.ts';
import { type Form, FormContext, type Gesture } from '../form/context.ts';
import { Draft } from '../form/draft.ts';
import { startsWith, valueAt } from '../form/schema.ts';
import { useTitle, Waiting } from '../parts.tsx';
import type { Asking } from './asking.ts';
import { BenchContext, type Findings } from './bench.ts';
import { Compare } from './compare.tsx';
import { Encounter } from './encounter.tsx';
import { HouseRule } from './house-rule.tsx';
import { startFor } from './starts.ts';

const PAUSE_IN_TYPING = 250;

/** The page of all three jobs. The scenario's text says which game it is; the address, only while that cannot be read. */
export function Workbench({ address, games }: { address: Address; games: readonly GameHeading[] }): JSX.Element {
  const { scenario, page } = address;
  const named = useMemo(() => new Draft(scenario ?? '', []).system, [scenario]);
  const systems = games.map(({ system }) => system);
  const system = findName(named ?? '', systems) ?? findName(address.game ?? '', systems) ?? systems[0];
  const { data: game, error } = useFetched<OpenedGame>(gamePath(system));
  useLayoutEffect(() => {
    if (game && (scenario === undefined || address.game !== system))
      amend({ game: system, scenario: scenario ?? startFor(game, page) });
  });
  if (!game || scenario === undefined) return <Waiting error={error} />;
  return <Job key={system} game={game} address={address} text={scenario} />;
}

function Job({ game, address, text }: { game: OpenedGame; address: Address; text: string }): JSX.Element {
  const draft = useMemo(() => new Draft(text, game.kinds), [text, game]);
  const { current: last } = useRef({ kind: game.kinds[0], typed: '' });
  last.kind = draft.kind ?? last.kind;
  const [findings, setFindings] = useState<Findings>({ problems: [], metrics: [] });
  useTitle(String(draft.data.name ?? game.name));

  const report = ({ state, isStale, problems, shown }: Asking): void => {
    const { record } = shown?.rank ?? shown?.weigh ?? shown ?? {};
    const metrics = shown?.answers?.[0]?.outcomes[0].estimates ?? [];
    // Marks stay while the next edit is checked, so that they do not flicker.
    if (state === 'refused' || !isStale) setFindings({ problems, metrics, source: record?.source });
  };
  const marks = useMemo(() => {
    const placed = findings.problems.filter(({ file, line }) => file === undefined && line !== undefined);
    return placed.map(({ line = 1, column = 1, message }) => ({ at: draft.pathAt(line, column), message }));
  }, [findings.problems]);
  const edit = (scenario: string, { typing, on }: Gesture = {}): void => {
    last.typed = typing ? scenario : '';
    if (scenario !== text) go({ ...address, scenario }, on);
  };
  const form: Form = {
    game,
    draft,
    kind: last.kind,
    source: findings.source,
    edit,
    get: (path) => valueAt(draft.data, path),
    set: (path, value, gesture) => edit(draft.with([path, value]), gesture),
    problemAt: (path) => marks.find(({ at }) => at.length === path.length && startsWith(at, path))?.message,
    problemIn: (path) => marks.some(({ at }) => startsWith(at, path)),
  };
  const bench = {
    ...findings,
    address,
    report,
    subject: { text, file: address.file },
    delay: last.typed === text ? PAUSE_IN_TYPING : 0,
  };
  return (
    <BenchContext.Provider value={bench}>
      <FormContext.Provider value={form}>
        {address.page === 'check' ? <Encounter /> : address.page === 'compare' ? <Compare /> : <HouseRule />}
      </FormContext.Provider>
    </BenchContext.Provider>
  );
}
