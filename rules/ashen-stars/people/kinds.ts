import type { Catalogue } from '../../shared/catalogue.ts';
import type { Kind } from '../../shared/game.ts';
import { check } from './check/kind.ts';
import { ROUTES } from './check/routes.ts';
import { repair } from './repair/kind.ts';

export const catalogues: Catalogue[] = [ROUTES];
export const kinds: Record<string, Kind> = { check, repair };
