import type { Catalogue } from '../../shared/catalogue.ts';
import type { Kind } from '../../shared/game.ts';

export const catalogues: Catalogue[] = [];
export const kinds: Record<string, Kind> = {};
