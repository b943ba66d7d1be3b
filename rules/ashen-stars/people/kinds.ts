import type { Catalogue } from '../../shared/catalogue.ts';
import type { Kind } from '../../shared/game.ts';
import { check } from './check/kind.ts';
import { ROUTES } from './check/routes.ts';
import { GUNS, WEAPONS } from './combat/armoury.ts';
import { EXPOSURES } from './combat/exposures.ts';
import { combat } from './combat/kind.ts';
import { NPCS } from './combat/npcs.ts';
import { repair } from './repair/kind.ts';

export const catalogues: Catalogue[] = [NPCS, WEAPONS, GUNS, EXPOSURES, ROUTES];
export const kinds: Record<string, Kind> = { combat, check, repair };
