import { defineAdventures, defineCasting, defineTask } from '../../shared/game.ts';
import { choice, decimal, flag, type Output, roll, whole } from '../../shared/keys.ts';
import { refuseKeys } from '../../shared/members.ts';
import { FUEL_RULES } from '../ships/hub.ts';
import { RECOVERY_RULES } from '../ships/repair/kind.ts';
import { FULL_FRAME, RECOVERY_HOURS } from '../ships/terms.ts';
import type { PartyPlan } from './plan.ts';
import { PARTY_KEYS, planParty } from './roster.ts';

const RULES = {
  ...RECOVERY_RULES,
  ...FUEL_RULES,
  healing_roll: roll("Hit points healed by a night's rest, before BDY is added", { page: 'p. 54' }).default('1d8'),
  least_healing: whole("The least that a night's rest heals", {
    page: 'p. 54',
    why: 'A low BDY can cancel the roll, yet rest wakes the unconscious.',
  }).default(1),
  revived_frame: whole('The frame of a ship that is repaired from 0 frame', {
    min: 1,
    max: FULL_FRAME,
    page: 'p. 58',
    why: 'At 0 frame it would break again as soon as it was repaired.',
  }).default(10),
  clip_price: whole('Holos for a clip', { page: 'inside cover' }).default(25),
};

const SETUP = {
  rest: choice(
    'A night heals and lets the frame recover; a safe haven restores both in full; `frame-recovery` heals nobody',
    ['night', 'safe-haven', 'frame-recovery'],
    { page: 'pp. 54, 58', primary: true },
  ).default('night'),
  hours: decimal(`How long it takes; 8 hours unless given, or ${RECOVERY_HOURS} for frame recovery`).optional(),
  refuel: flag("Buy fuel until the ship's tank is full").default(false),
  restock: flag('Buy clips and grenades until everyone has as many as at the start').default(false),
};

export interface RestPlan extends Output<typeof SETUP> {
  readonly rules: Output<typeof RULES>;
  readonly minutes: number;
}

const rest = defineTask({
  about: 'The party rests, patches up its ship, and may buy fuel and ammunition.',
  rules: RULES,
  setup: SETUP,
  tactics: {},
  events: [],
  starter: {},
  scene: defineCasting({
    keys: {},
    cast({ ship }: PartyPlan, _, desk) {
      if (!ship) refuseKeys(['refuel'], ['setup'], 'to a party without a ship', desk);
      return {};
    },
  }),
  resolve({
    rules,
    setup: { rest, hours = rest === 'frame-recovery' ? RECOVERY_HOURS : 8, refuel, restock },
  }): RestPlan {
    return { rules, rest, refuel, restock, minutes: Math.round(60 * hours) };
  },
});

export const adventures = defineAdventures({
  party: PARTY_KEYS,
  resolve: planParty,
  rest,
  starter: {
    party: {
      members: [
        { name: 'Niko', tec: 1, hp: 4, weapon: 'pistol' },
        { name: 'Bowie', bdy: 2, hp: 7, weapon: 'shotgun' },
      ],
    },
    encounters: [
      { name: 'Airlock', kind: 'combat', against: { members: [{ npc: 'the-gang', count: 2 }] } },
      { rest: 'night' },
      { name: 'Nest', kind: 'combat', against: { members: [{ npc: 'roche-spider' }] } },
    ],
  },
});
