import type { Rank } from '../../../study/analyses/index.ts';
import { titleOf } from '../../../study/wording/index.ts';
import type { Asked } from '../../server/analyses.ts';
import type { OpenedGame } from '../../server/games.ts';
import type { OnPick } from '../../views/rank.tsx';
import { go } from '../address.ts';
import { type Change, Draft } from '../form/draft.ts';
import { pathOf } from '../form/schema.ts';

/** Opens one cell of a ranking as an encounter. */
export function openMatchUp(
  game: OpenedGame,
  { text, file }: Pick<Asked, 'text' | 'file'>,
  { seats }: Rank,
  ...[row, column, { values }]: Parameters<OnPick>
): void {
  const draft = new Draft(text, game.kinds);
  const seated = seats.flatMap((paths, side) => paths.map((dotted) => [dotted, [row, column][side]]));
  const changes = [...Object.entries(values), ...seated].map(
    ([dotted, value]): Change => [pathOf(dotted, draft.schema, draft.data).path, value],
  );
  const scenario = draft.with(
    [['name'], `${titleOf(row)} against ${titleOf(column)}`],
    [['sweep'], undefined],
    ...changes,
  );
  go({ page: 'check', game: game.system, file, scenario });
}
