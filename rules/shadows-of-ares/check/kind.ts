import { type Desk, defineCasting, defineTask } from '../../shared/game.ts';
import { choice, entry, type Output, overriding, whole } from '../../shared/keys.ts';
import { refuseKeys } from '../../shared/members.ts';
import { ROLE_KEYS, ROLL_TYPES, roleOf } from '../adventure/casting.ts';
import { NO_GEAR, type PartyPlan } from '../adventure/party.ts';
import { VEHICLE_KEYS, VEHICLES } from '../catalogues.ts';
import { ITEM_KEYS, ITEM_RULES, isItem, itemOf } from '../equipment/item.ts';
import { LEARNING_RULES, PENALTY_RULES, penalty, ROLL_RULES, ROLLER_NAME, training } from '../rolls/rules.ts';
import { CHECK_EVENTS } from './events.ts';
import type { CheckPlan } from './model.ts';

const VEHICLE_RULES = {
  major_equipment: choice(
    "What comes off a vehicle's level: the pieces that it needs, all but drive and navigation, or all",
    ['required', 'others', 'all'],
    { page: 'l. 37', why: 'The example has six pieces and subtracts four' },
  ).default('required'),
  piece_penalty: whole("What each piece of major equipment takes off a vehicle's level", {
    max: 20,
    page: 'l. 37',
  }).default(1),
  required_pieces: whole('How many pieces of equipment a ship needs', { max: 100, page: 'l. 37' }).default(4),
};

const VEHICLE = {
  vehicle: entry('The vehicle that is piloted', 'vehicles', { page: 'l. 37' }).optional(),
  ...overriding(VEHICLE_KEYS),
};

/** Its level (l. 37), if the setup has one. */
function vehicleLevel(
  setup: Output<typeof VEHICLE>,
  rules: Output<typeof VEHICLE_RULES>,
  desk: Desk,
): number | undefined {
  if ((setup.vehicle ?? setup.propulsion ?? setup.navigation ?? setup.pieces) === undefined) return undefined;
  refuseKeys(['equipment', 'components'], ['setup'], 'to a vehicle', desk);
  const listed = setup.vehicle === undefined ? undefined : desk.entry(VEHICLES, setup.vehicle);
  const { propulsion = listed?.propulsion ?? 1, navigation = listed?.navigation ?? 1 } = setup;
  const pieces = setup.pieces ?? listed?.pieces ?? rules.required_pieces;
  const major = { required: rules.required_pieces, others: pieces - 2, all: pieces };
  return propulsion + navigation - major[rules.major_equipment] * rules.piece_penalty;
}

const scene = defineCasting({
  keys: {
    ...ROLE_KEYS,
    roll: choice('The type of roll, whose training counts', ['equipment-use', ...ROLL_TYPES], {
      page: 'l. 15',
    }).default('equipment-use'),
  },
  cast(party: PartyPlan, encounter, desk) {
    const { roll } = encounter;
    const skillOf = (who: number): number => (roll === 'equipment-use' ? 0 : party.members[who].skills[roll]);
    const role = roleOf(party, encounter, (who, gear) => skillOf(who) + (party.members[who].training[gear] ?? 0), desk);
    const [best] = role.candidates;
    const { name } = party.members[best];
    refuseKeys(['wound'], ['setup'], 'here: the party brings its wounds', desk);
    if (role.gear !== NO_GEAR) {
      refuseKeys([...Object.keys({ ...ITEM_KEYS, ...VEHICLE }), 'training'], ['setup'], 'beside `item`', desk);
    }
    const gear = party.gear[role.gear];
    const item = gear && { equipment: gear.equipment, level: gear.level };
    return {
      setup: { name, skill: skillOf(best), ...item, effects: party.effects },
      role: { ...role, roll },
    };
  },
});

export const check = defineTask({
  about: 'One roll, with the equipment or vehicle that it uses.',
  rules: { ...ROLL_RULES, ...PENALTY_RULES, ...ITEM_RULES, ...VEHICLE_RULES, ...LEARNING_RULES },
  setup: {
    name: ROLLER_NAME,
    ...ITEM_KEYS,
    ...VEHICLE,
    skill: training('Training in the type of roll'),
    training: training('Training in the equipment', true),
    penalty: penalty("The GM's penalty for a hard task"),
    wound: choice('The wound on the part that is used', ['none', 'regular', 'critical'], { page: 'l. 35' }).default(
      'none',
    ),
  },
  tactics: {},
  events: [CHECK_EVENTS],
  starter: { setup: { equipment: 'vac-suit', training: 2, penalty: 1 } },
  scene,

  resolve({ rules, setup }, desk): CheckPlan {
    const ofVehicle = vehicleLevel(setup, rules, desk);
    const written = { ...setup, level: setup.level ?? ofVehicle };
    const item = isItem(written) ? itemOf(written, rules, ['setup'], desk) : undefined;
    if (!item && setup.training > 0)
      desk.assume('Training counts, though no equipment is given to add a level or break.');
    return {
      rules,
      name: setup.name,
      skill: setup.skill,
      training: setup.training,
      penalty: setup.penalty,
      woundPenalty: { none: 0, regular: rules.regular_penalty, critical: rules.critical_penalty }[setup.wound],
      item: item && { level: item.level, failureRate: item.failureRate },
      effects: [...(item?.effects ?? []), ...setup.effects],
    };
  },
});
