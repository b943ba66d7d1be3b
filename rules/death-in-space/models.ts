import type { Models } from '../../sim/index.ts';
import { CheckScene } from './adventure/check-scene.ts';
import { CombatScene } from './adventure/combat-scene.ts';
import { Crew } from './adventure/party.ts';
import { RepairScene } from './adventure/repair-scene.ts';
import { Rest } from './adventure/rest.ts';
import { SkirmishScene } from './adventure/skirmish-scene.ts';
import { VoyageScene } from './adventure/voyage-scene.ts';
import { models as people } from './people/models.ts';
import { models as ships } from './ships/models.ts';

export const models: Models = {
  kinds: { ...ships, ...people },
  scenes: {
    combat: CombatScene,
    check: CheckScene,
    skirmish: SkirmishScene,
    repair: RepairScene,
    voyage: VoyageScene,
    rest: Rest,
  },
  party: Crew,
};
