import type { Catalogue } from '../../shared/catalogue.ts';
import type { Kind } from '../../shared/game.ts';
import { ARMORS } from './armors.ts';
import { check } from './check/kind.ts';
import { combat } from './combat/kind.ts';
import { NPCS } from './npcs.ts';
import { OBSTACLES, TRIGGERS } from './traps.ts';
import { WEAPONS } from './weapons.ts';

export const catalogues: Catalogue[] = [NPCS, WEAPONS, ARMORS, OBSTACLES, TRIGGERS];
export const kinds: Record<string, Kind> = { combat, check };
