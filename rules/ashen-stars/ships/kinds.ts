import type { Catalogue } from '../../shared/catalogue.ts';
import type { Kind } from '../../shared/game.ts';
import { SHIPS } from './catalogue.ts';
import { hazard } from './hazard/kind.ts';
import { BOLT_ONS } from './skirmish/bolt-on-catalogue.ts';
import { skirmish } from './skirmish/kind.ts';

export const catalogues: Catalogue[] = [SHIPS, BOLT_ONS];
export const kinds: Record<string, Kind> = { skirmish, hazard };
