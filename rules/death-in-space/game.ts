import type { Game } from '../shared/game.ts';
import { adventures } from './adventure/adventures.ts';
import { CASTINGS } from './adventure/casting.ts';
import * as people from './people/kinds.ts';
import * as ships from './ships/kinds.ts';

const kinds = Object.entries({ ...ships.kinds, ...people.kinds });

export const game: Game = {
  name: 'Death in Space',
  credit: 'Christian Plogfors and Carl Niblaeus',
  catalogues: [...ships.catalogues, ...people.catalogues],
  kinds: Object.fromEntries(kinds.map(([id, kind]) => [id, { ...kind, scene: CASTINGS[id] }])),
  adventures,
};
