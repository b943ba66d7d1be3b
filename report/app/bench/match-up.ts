import type { Rank } from '../../../study/analyses/index.ts';
import { titleOf } from '../../../study/wording/index.ts';
import type { Asked } from '../../server/analyses.ts';
import type { OpenedGame } from '../../server/games.ts';
import { go } from '../address.ts';
import { type Change, Draft } from '../form/draft.ts';
import { pathOf } from '../form/schema.ts';

/** Opens one cell of a ranking as an encounter. */
export function openMatchUp(
  game: OpenedGame,
  { text, file }: Pick<Asked, 'text' | 'file'>,
  { seats }: Rank,
  pair: readonly string[],
): void {
  const draft = new Draft(text, game.kinds);
  const seated = seats.flatMap((paths, side) =>
    paths.map((dotted): Change => [pathOf(dotted, draft.schema, draft.data).path, pair[side]]),
  );
  const scenario = draft.with([['name'], pair.map(titleOf).join(' against ')], [['sweep'], undefined], ...seated);
  go({ page: 'check', game: game.system, file, scenario });
}
