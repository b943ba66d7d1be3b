import { inWords } from '../../../sim/index.ts';
import { defineAdventures, defineCasting, defineTask } from '../../shared/game.ts';
import { choice, effects, group, list, type Output, text, whole } from '../../shared/keys.ts';
import { refuseKeys, rollCall } from '../../shared/members.ts';
import { WEAPONS } from '../catalogues.ts';
import { CHECK_EVENTS } from '../check/events.ts';
import { CARE_EVENTS, COMBAT_EVENTS } from '../combat/events.ts';
import { CARE_KEYS } from '../combat/kind.ts';
import { MEDIC_TACTIC, MEMBER_KEYS, SIDE_KEYS, squadOf, weaponOf } from '../combat/members.ts';
import { CARE_RULES } from '../combat/rules.ts';
import { ITEM_KEYS, ITEM_RULES, type ItemRules, itemOf } from '../equipment/item.ts';
import { REPAIR_EVENTS } from '../repair/events.ts';
import { training } from '../rolls/rules.ts';
import { findGear, ROLL_TYPES } from './casting.ts';
import { type GearPlan, NO_GEAR, type PartyPlan } from './party.ts';
import type { RestPlan } from './rest.ts';

const rest = defineTask({
  about: 'Time out for Medicine.',
  rules: { ...CARE_RULES, base_failure_rate: ITEM_RULES.base_failure_rate },
  setup: {
    rest: choice('The sort of rest', ['medicine'], { primary: true }).default('medicine'),
    tries: whole('Medicine rolls on each wound that has stopped worsening', { min: 1, max: 20, page: 'l. 33' }).default(
      1,
    ),
    ...CARE_KEYS,
    medkit: SIDE_KEYS.medkit,
    members: SIDE_KEYS.members,
  },
  tactics: MEDIC_TACTIC,
  events: [CARE_EVENTS],
  starter: {},
  scene: defineCasting({
    keys: {},
    cast({ squad }: PartyPlan, _, desk) {
      refuseKeys(['members'], ['setup'], 'here: they are the party', desk);
      return { setup: squad };
    },
  }),
  resolve({ rules, setup }, desk): RestPlan {
    const { tries, care_delay, care_interval, critical_tries } = setup;
    const squad = squadOf({ ...setup, name: 'party', penalty: 0 }, rules.base_failure_rate, ['setup'], desk);
    return { rules, squad, tries, care: { care_delay, care_interval, critical_tries, lull: true } };
  },
});

const ANY_EFFECTS = effects(COMBAT_EVENTS, CHECK_EVENTS, REPAIR_EVENTS);

const MARTIAN = group('One person, or several alike', {
  ...MEMBER_KEYS,
  construction: training('Training in Construction'),
  deconstruction: training('Training in Deconstruction'),
  training: list(
    "Training in the party's equipment",
    group('Training in one item', { item: text("The item's name"), level: training('The level of training') }),
  ).default([]),
  effects: ANY_EFFECTS,
});

const ITEM = group('One item', {
  name: text('What scenes call it; its `equipment` unless given').optional(),
  ...ITEM_KEYS,
});

const PARTY = {
  members: list('The squad, in the order in which they act', MARTIAN, { min: 1, primary: true }),
  equipment: list('What they share, beside their own weapons', ITEM).default([]),
  medkit: SIDE_KEYS.medkit,
  effects: ANY_EFFECTS,
};

export const adventures = defineAdventures({
  party: PARTY,
  rest,
  starter: {
    party: { members: [{ name: 'Birdie', violence: 3, medicine: 2, weapon: 'handgun', weapon_training: 2 }] },
    encounters: [
      { kind: 'combat', against: { members: [{ name: 'Raider', violence: 1 }] } },
      { rest: 'medicine' },
      { kind: 'combat', against: { members: [{ name: 'Trigger', violence: 2, weapon: 'sword' }] } },
    ],
  },

  resolve(party: Output<typeof PARTY>, desk, houseRules): PartyPlan {
    const rules = houseRules as unknown as PartyPlan['rules'] & ItemRules;
    const items = rollCall(party.equipment, ({ equipment }) => inWords(equipment ?? 'item'), ['equipment'], desk);
    const gear: GearPlan[] = items.map((item) => {
      const { level, failureRate } = itemOf(item, rules, ['equipment', item.at], desk);
      return { name: item.name, equipment: item.equipment, components: item.components, level, failureRate };
    });
    const people = rollCall(party.members, () => 'Martian', ['members'], desk);
    const weapons = people.map((member) => {
      const weapon = weaponOf(member, rules.base_failure_rate, ['members', member.at], desk);
      if (!weapon) return NO_GEAR;
      const { equipment } = desk.entry(WEAPONS, member.weapon);
      const { level, failureRate } = weapon;
      return gear.push({ name: `${member.name} ${weapon.name}`, equipment, level, failureRate }) - 1;
    });

    const members = people.map((member, who) => {
      const levels = gear.map((_, at) => (at === weapons[who] ? member.weapon_training : 0));
      for (const [i, { item, level }] of member.training.entries()) {
        const at = findGear(gear, item, ['members', member.at, 'training', i, 'item'], desk);
        if (at !== NO_GEAR) levels[at] = level;
      }
      const skills = Object.fromEntries(ROLL_TYPES.map((type) => [type, member[type]]));
      return { name: member.name, skills, training: levels, weapon: weapons[who], effects: member.effects };
    });
    const fighters = people.map(({ construction, deconstruction, training, at, count, ...fighter }) => fighter);
    const { medkit, effects } = party;
    return { rules, members, gear, effects, squad: { members: fighters, medkit, effects } };
  },
});
