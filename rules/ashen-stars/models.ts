import type { Models } from '../../sim/index.ts';
import { RepairScene } from './adventure/dock.ts';
import { CheckScene, CombatScene } from './adventure/groundside.ts';
import { Crew } from './adventure/party.ts';
import { Rest } from './adventure/rest.ts';
import { HazardScene, SkirmishScene } from './adventure/shipboard.ts';
import { Check } from './people/check/model.ts';
import { Combat } from './people/combat/model.ts';
import { Repair } from './people/repair/model.ts';
import { Hazard } from './ships/hazard/model.ts';
import { Skirmish } from './ships/skirmish/model.ts';

export const models: Models = {
  kinds: { skirmish: Skirmish, hazard: Hazard, combat: Combat, check: Check, repair: Repair },
  scenes: {
    skirmish: SkirmishScene,
    hazard: HazardScene,
    combat: CombatScene,
    check: CheckScene,
    repair: RepairScene,
    rest: Rest,
  },
  party: Crew,
};
