import type { Game } from '../shared/game.ts';
import { adventures } from './adventure/kind.ts';
import { NPCS, SHIPS, WEAPONS } from './catalogues.ts';
import { combat } from './combat/kind.ts';
import { skirmish } from './skirmish/kind.ts';
import { check, repair } from './tasks/kinds.ts';

export const game: Game = {
  name: 'SpacePirates',
  credit: 'SpacePirates (quickstart edition) by Jürgen Mang, CC BY 4.0',
  catalogues: [SHIPS, WEAPONS, NPCS],
  kinds: { skirmish, combat, check, repair },
  adventures,
};
