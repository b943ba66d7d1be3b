import type { Game } from '../shared/game.ts';
import * as people from './people/kinds.ts';
import * as ships from './ships/kinds.ts';

export const game: Game = {
  name: 'Death in Space',
  credit: 'Christian Plogfors and Carl Niblaeus',
  catalogues: [...ships.catalogues, ...people.catalogues],
  kinds: { ...ships.kinds, ...people.kinds },
};
