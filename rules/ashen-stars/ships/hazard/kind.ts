import { checkEffect } from '../../../../sim/effects/effects.ts';
import { type Desk, defineTask } from '../../../shared/game.ts';
import { choice, list, type Output, roll, whole } from '../../../shared/keys.ts';
import { BUILD_RULES } from '../build-points.ts';
import { SHIPS, type ShipEntry } from '../catalogue.ts';
import { commission, SHIP_AND_CREW, type ShipPlan } from '../commission.ts';
import { CREW_RULES, CREW_TACTICS } from '../crew-rules.ts';
import { OFFICER_EVENTS } from '../events.ts';
import { PILOT, SPECS } from '../terms.ts';
import { HAZARD_EVENTS } from './events.ts';

const RULES = {
  ...CREW_RULES,
  hazard_clean_margin: whole('The margin that clears a hazard without being rocked', { page: 'p. 119' }).default(3),
  hazard_repair_penalty: whole("Added to a hazard's Difficulty for the wrench's repair", { page: 'p. 120' }).default(4),
  hazard_spec_die: roll('The roll on `hazard_specs`; a result past either end counts as the nearest row', {
    page: 'p. 120',
  }).default('1d6'),
  hazard_specs: list('The spec that a hazard degrades on each result, from 1', choice('A spec', SPECS), {
    min: 1,
    page: 'p. 120',
  }).default(SPECS.filter((spec) => !spec.startsWith('override'))),
  ...BUILD_RULES,
};

export interface HazardPlan {
  rules: Output<typeof RULES>;
  difficulty: number;
  maxTests: number;
  ship: ShipPlan;
}

/** A class's effects are written for skirmishes; those that speak of an enemy or of skirmish points cannot work here. */
function withoutEnemy({ id, effects }: ShipEntry, desk: Desk): ShipEntry['effects'] {
  const usable = effects.filter(
    (effect) => !(effect.when in HAZARD_EVENTS.events) || checkEffect(effect, HAZARD_EVENTS).length === 0,
  );
  if (usable.length < effects.length)
    desk.assume(`Effects of the ${id} that need a skirmish are left out of a hazard.`);
  return usable;
}

export const hazard = defineTask({
  about: 'A pilot takes a ship through an ion storm, a minefield or the like.',
  rules: RULES,
  setup: {
    difficulty: whole("The hazard's Difficulty", { page: 'p. 119', primary: true }).default(4),
    ...SHIP_AND_CREW,
    max_rounds: whole('A ship still inside after this many tests has failed', { min: 1 }).default(100),
  },
  tactics: CREW_TACTICS,
  events: [HAZARD_EVENTS, OFFICER_EVENTS],
  starter: { setup: { ship: 'hauler', difficulty: 8, pool: 4 } },
  resolve({ rules, setup }, desk): HazardPlan {
    const hull = desk.entry(SHIPS, setup.ship);
    const ship = commission(hull.id, setup, { ...hull, effects: withoutEnemy(hull, desk) }, rules, ['setup'], desk);
    if (!ship.crew.some(({ post }) => post === PILOT)) desk.warn('The ship has no pilot.');
    return { rules, difficulty: setup.difficulty, maxTests: setup.max_rounds, ship };
  },
});
