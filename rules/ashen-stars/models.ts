import type { Models } from '../../sim/index.ts';
import { RepairScene } from './adventure/dock.ts';
import { CheckScene, CombatScene } from './adventure/groundside.ts';
import { Crew } from './adventure/party.ts';
import { Rest } from './adventure/rest.ts';
import { HazardScene, SkirmishScene } from './adventure/shipboard.ts';

// Each scene is its kind's own model, with what carries over in an adventure added.
export const models: Models = {
  kinds: {
    skirmish: SkirmishScene,
    hazard: HazardScene,
    combat: CombatScene,
    check: CheckScene,
    repair: RepairScene,
    rest: Rest,
  },
  party: Crew,
};
