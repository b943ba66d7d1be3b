import type { Game } from '../shared/game.ts';
import * as people from './people/kinds.ts';
import * as ships from './ships/kinds.ts';

export const game: Game = {
  name: 'Ashen Stars',
  credit: 'Robin D. Laws, published by Pelgrane Press',
  catalogues: [...ships.catalogues, ...people.catalogues],
  kinds: { ...ships.kinds, ...people.kinds },
};
