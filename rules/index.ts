import type { Models } from '../sim/index.ts';
import type { Game } from './shared/game.ts';

/** A game's two halves, each loaded only when needed: workers never load the schemas. */
export interface Listing {
  game(): Promise<{ game: Game }>;
  models(): Promise<{ models: Models }>;
}

export const GAMES: Readonly<Record<string, Listing>> = {
  'ashen-stars': { game: () => import('./ashen-stars/game.ts'), models: () => import('./ashen-stars/models.ts') },
  'death-in-space': {
    game: () => import('./death-in-space/game.ts'),
    models: () => import('./death-in-space/models.ts'),
  },
  'space-pirates': { game: () => import('./space-pirates/game.ts'), models: () => import('./space-pirates/models.ts') },
  belta: { game: () => import('./belta/game.ts'), models: () => import('./belta/models.ts') },
  'shadows-of-ares': {
    game: () => import('./shadows-of-ares/game.ts'),
    models: () => import('./shadows-of-ares/models.ts'),
  },
};
