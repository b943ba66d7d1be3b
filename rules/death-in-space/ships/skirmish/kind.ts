import { type Desk, defineFight, type SideOf } from '../../../shared/game.ts';
import { refuseKeys } from '../../../shared/members.ts';
import { buildHub } from '../hub.ts';
import { DISTANCES } from '../terms.ts';
import { canAttack, modulesOf, seatCrew, usualCrew } from './crew.ts';
import { CREW_EVENTS, SHIP_EVENTS } from './events.ts';
import { RULES, SETUP, SIDE, TACTICS } from './keys.ts';
import type { ShipPlan, SkirmishPlan } from './plan.ts';

function planShip(side: SideOf<typeof SIDE, typeof TACTICS>, desk: Desk): ShipPlan {
  const path = ['sides', side.name];
  const hub = buildHub(side, path, desk);
  if (side.crew) refuseKeys(['pc'], path, 'beside a crew; give it for each of its members', desk);
  return {
    name: side.name,
    isStation: hub.isStation,
    dr: side.dr ?? hub.frame.dr,
    frame: side.frame ?? hub.frame.frame,
    condition: hub.condition,
    maxCondition: hub.frame.condition,
    fuel: hub.fuel,
    needsFuel: hub.tank > 0,
    modules: modulesOf(hub, desk),
    crew: seatCrew(side.crew ?? usualCrew(side.name, hub, desk, side.pc), hub, [...path, 'crew'], desk),
    tactics: side.tactics,
    effects: [...side.effects, ...hub.frame.effects],
  };
}

export const skirmish = defineFight({
  about: 'Two ships maneuver, fire and try to board, until one is broken, boarded, adrift or gone.',
  rules: RULES,
  setup: SETUP,
  side: SIDE,
  tactics: TACTICS,
  events: [SHIP_EVENTS, CREW_EVENTS],
  starter: {
    sides: {
      crew: { ship: 'starting-spacecraft', modules: ['hypervelocity-projectiles', 'hull-plating'] },
      raider: { ship: 'liberation-raider', modules: ['hypervelocity-projectiles'] },
    },
  },
  resolve({ rules, setup, sides: written }, desk): SkirmishPlan {
    const sides = written.map((side) => planShip(side, desk));
    sides.forEach(({ name, modules, crew, isStation }, at) => {
      if (!canAttack(modules, crew, sides[1 - at].isStation)) {
        desk.warn(`${name} has no means to attack: no manned gun, mines or way to board.`);
      }
      if (!isStation && !crew.some(({ job }) => job === 'pilot')) desk.warn(`${name} has no pilot, and cannot move.`);
    });
    desk.warn('The book has no rule for harm to the crew of a ship that is hit or broken, so none is counted.');
    return {
      rules,
      distance: DISTANCES.indexOf(setup.distance),
      first: sides.findIndex(({ name }) => name === setup.first),
      maxRounds: setup.max_rounds,
      sides,
    };
  },
});
