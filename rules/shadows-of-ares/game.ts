import type { Game } from '../shared/game.ts';
import { adventures } from './adventure/adventures.ts';
import { EQUIPMENT, VEHICLES, WEAPONS } from './catalogues.ts';
import { check } from './check/kind.ts';
import { combat } from './combat/kind.ts';
import { repair } from './repair/kind.ts';

export const game: Game = {
  name: 'Shadows of Ares',
  credit: 'A game whose text does not name its author',
  catalogues: [EQUIPMENT, WEAPONS, VEHICLES],
  kinds: { combat, check, repair },
  adventures,
};
