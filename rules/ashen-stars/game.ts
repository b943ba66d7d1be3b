import type { Game } from '../shared/game.ts';
import { CASTINGS } from './adventure/casting.ts';
import { adventures } from './adventure/party-keys.ts';
import * as people from './people/kinds.ts';
import * as ships from './ships/kinds.ts';

const kinds = Object.entries({ ...ships.kinds, ...people.kinds });

export const game: Game = {
  name: 'Ashen Stars',
  credit: 'Robin D. Laws, published by Pelgrane Press',
  catalogues: [...ships.catalogues, ...people.catalogues],
  kinds: Object.fromEntries(kinds.map(([id, kind]) => [id, { ...kind, scene: CASTINGS[id] }])),
  adventures,
};
