import { defineAdventures, defineTask } from '../../shared/game.ts';
import * as keys from '../../shared/keys.ts';
import { refuseKeys, rollCall } from '../../shared/members.ts';
import { CHARACTER_KEYS, characterOf, NPCS, npcName, reliability, SHIPS } from '../catalogues.ts';
import { CONFLICT_EVENTS } from '../combat/fighter.ts';
import { SHIP_EVENTS } from '../skirmish/events.ts';
import { OWN_SHIP_KEYS, vesselOf } from '../skirmish/vessel.ts';
import { REPAIR_EVENTS } from '../tasks/repair.ts';
import { CHECK_EVENTS } from '../tasks/roller.ts';
import type { Company } from './casting.ts';
import { HOURS_A_DAY, type RestPlan } from './rest.ts';

const { choice, effects, entry, group, list, memberCount, memberName, overriding, whole } = keys;

export const REST_RULES = {
  break_toughness: whole('Toughness that each profile regains in the break after a scene', { page: 'l. 38' }).default(
    2,
  ),
  daily_toughness: whole('Toughness that each profile regains each day after that', { page: 'l. 38' }).default(2),
  hourly_shields: whole('Shield points regained in an hour', { page: 'l. 52' }).default(2),
  hourly_aux_energy: whole('Auxiliary energy regained in an hour', { page: 'l. 53' }).default(2),
};

const HOURS = { break: 0, hour: 1, day: HOURS_A_DAY };

const rest = defineTask({
  about: 'A break, or hours or days of rest.',
  rules: REST_RULES,
  setup: {
    rest: choice(
      'A break restores toughness; hours also restore shields and auxiliary energy',
      ['break', 'hour', 'day'],
      {
        primary: true,
      },
    ),
    length: whole('How many hours or days', { min: 1, max: 365 }).default(1),
  },
  tactics: {},
  events: [],
  starter: { setup: { rest: 'break' } },
  resolve({ rules, setup }, desk): RestPlan {
    if (setup.rest === 'break') refuseKeys(['length'], ['setup'], 'to a break', desk);
    return { rules, hours: HOURS[setup.rest] * setup.length };
  },
});

const anyEffects = effects(CONFLICT_EVENTS, CHECK_EVENTS, REPAIR_EVENTS, SHIP_EVENTS);

const MEMBER = group('One pirate, or several alike', {
  name: memberName(),
  npc: entry("One of the book's people", NPCS.key).optional(),
  count: memberCount(),
  ...overriding(CHARACTER_KEYS),
  effects: anyEffects,
});

export const adventures = defineAdventures({
  party: {
    members: list('The pirates', MEMBER, { min: 1, primary: true }),
    ship: group(
      'Their ship, which they crew themselves',
      { ...OWN_SHIP_KEYS, reliability: reliability.optional() },
      { shorthand: 'ship', primary: true },
    ).optional(),
    effects: anyEffects,
  },
  resolve({ members, ship, effects }, desk): Company {
    const pirates = rollCall(members, ({ npc }) => npcName(npc), ['members'], desk);
    const book = ship?.ship ? desk.entry(SHIPS, ship.ship) : undefined;
    if (book?.fight !== undefined) desk.problem(['ship', 'ship'], `${book.id} is a creature, not a ship`);
    return {
      members: pirates.map((pirate) => ({ ...characterOf(pirate, desk), name: pirate.name, effects: pirate.effects })),
      ship: ship && { ...vesselOf(ship, ['ship'], desk), damage: ship.damage, quirks: ship.quirks },
      reliability: ship?.reliability ?? book?.reliability ?? 0,
      effects,
    };
  },
  rest,
  starter: {
    party: {
      members: [
        { name: 'Stardust', pilot: 6, mercenary: 3, pirate_dice: 1 },
        { name: 'Shayla', mercenary: 6, pirate_dice: 1 },
        { name: 'Fizz', tech: 6, mercenary: 3, pirate_dice: 1 },
      ],
      ship: 'hyper-ship',
    },
    encounters: [
      { name: 'Thugs', kind: 'combat', against: { members: [{ npc: 'thug', count: 2 }] } },
      { rest: 'break' },
      { name: 'Zamtor', kind: 'skirmish', against: { ship: 'old-cargo-vessel' } },
    ],
  },
});
