import type { Game } from '../shared/game.ts';
import { adventures } from './adventure/adventures.ts';
import { SHIPS, UPGRADES } from './catalogues.ts';
import { check } from './check/kind.ts';
import { skirmish } from './skirmish/kind.ts';
import { voyage } from './voyage/kind.ts';

export const game: Game = {
  name: 'Belta',
  credit: 'A homebrew ship system whose text does not name its author',
  catalogues: [SHIPS, UPGRADES],
  kinds: { skirmish, check, voyage },
  adventures,
};
