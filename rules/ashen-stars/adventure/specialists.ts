import type { Warship } from '../ships/skirmish/warship.ts';
import type { Laser } from './laser.ts';
import { POOL } from './pools.ts';

/** The abilities that a skirmish asks of a side and not of a post, and what its plan calls them. */
export const SIDE_TESTS = {
  shuttle_craft: 'shuttleCraft',
  sense_trouble: 'senseTrouble',
  public_relations: 'publicRelations',
  systems_design: 'systemsDesign',
} as const;
export type SideTest = keyof typeof SIDE_TESTS;

/** Finds who aboard makes each of those tests. For an ability that nobody is rated in, the side's usual points stand. */
export class Specialists {
  constructor(
    private readonly ship: Warship,
    private readonly members: readonly Laser[],
    private readonly rated: readonly SideTest[],
  ) {}

  /** Gives the side the points of whoever is up and has the most left. */
  call(ability: SideTest): Laser | undefined {
    if (!this.rated.includes(ability)) return undefined;
    const { ship, members } = this;
    const pool = POOL[ability];
    let best: Laser | undefined;
    for (let i = 0; i < members.length; i++) {
      if (!ship.crew[i].down && (!best || members[i].pools[pool] > best.pools[pool])) best = members[i];
    }
    ship.side[SIDE_TESTS[ability]] = best ? best.pools[pool] : 0;
    return best;
  }
}
