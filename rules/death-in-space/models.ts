import type { Models } from '../../sim/index.ts';
import { models as people } from './people/models.ts';
import { models as ships } from './ships/models.ts';

export const models: Models = { kinds: { ...ships, ...people } };
