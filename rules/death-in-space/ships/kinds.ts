import type { Catalogue } from '../../shared/catalogue.ts';
import type { Kind } from '../../shared/game.ts';
import { ENGINES, SHIPS } from './frames.ts';
import { HUBS } from './hubs.ts';
import { MODULES } from './modules.ts';
import { repair } from './repair/kind.ts';
import { skirmish } from './skirmish/kind.ts';
import { voyage } from './voyage/kind.ts';

export const catalogues: Catalogue[] = [SHIPS, ENGINES, MODULES, HUBS];
export const kinds: Record<string, Kind> = { skirmish, repair, voyage };
