import type { Catalogue } from '../../shared/catalogue.ts';
import type { Kind } from '../../shared/game.ts';
import { check } from './check/kind.ts';
import { WEAPONS } from './weapons.ts';

export const catalogues: Catalogue[] = [WEAPONS];
export const kinds: Record<string, Kind> = { check };
