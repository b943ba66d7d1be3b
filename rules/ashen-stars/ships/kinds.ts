import type { Catalogue } from '../../shared/catalogue.ts';
import type { Kind } from '../../shared/game.ts';
import { SHIPS } from './catalogue.ts';

export const catalogues: Catalogue[] = [SHIPS];
export const kinds: Record<string, Kind> = {};
