import { inWords } from '../../../../sim/index.ts';
import { type Desk, defineTask } from '../../../shared/game.ts';
import { choice, decimal, entry, flag, type Output, roll, whole } from '../../../shared/keys.ts';
import { refuseKeys } from '../../../shared/members.ts';
import { ability, CHECK_RULES } from '../../check-rules.ts';
import { WEAPONS } from '../../people/weapons.ts';
import { SHIPS } from '../frames.ts';
import { HOLOS, upTo } from '../hub.ts';
import { FULL_FRAME } from '../terms.ts';
import { EVENTS } from './events.ts';
import { type RepairPlan, SHOP_USES } from './plan.ts';

const page = 'p. 45';

export const RECOVERY_RULES = {
  recovery_roll: roll('Frame regained in a few calm hours', { page: 'p. 58' }).default('1d6*10'),
  recovery_repeats: flag('Frame recovery can be rolled again at every rest', {
    page: 'p. 58',
    why: 'The book does not say whether the roll can be made twice for the same damage.',
  }).default(false),
};

export const RULES = {
  ...CHECK_RULES,
  ...RECOVERY_RULES,
  repair_check: flag('Each part that the crew fit needs a TEC check, and is wasted on a failure', {
    page,
    why: 'A house rule: the book asks for no roll.',
    primary: true,
  }).default(false),
  vehicle_hours: roll('Hours for each vehicle part fitted or salvaged', { page, primary: true }).default('1d20'),
  item_hours: roll('Hours for each component fitted or salvaged', { page }).default('1d6'),
  parts_per_point: whole('Parts for a point of condition, unless the object is broken', {
    min: 1,
    max: 10,
    page,
  }).default(1),
  wreck_parts: whole("Parts for a broken object's first point, for each point of its maximum condition", {
    min: 1,
    max: 10,
    page,
  }).default(1),
  vehicle_part_price: whole('Holos for a vehicle part', { page: 'inside cover' }).default(250),
  component_price: whole('Holos for a component', { page: 'inside cover' }).default(25),
  shop_vehicle_price: whole("A shop's price for a point of a vehicle's condition", { page }).default(300),
  shop_item_price: whole("A shop's price for a point of an item's condition", { page }).default(30),
  shop_broken_price: choice(
    "Whether a shop charges for a wreck's first point once, or for each part",
    ['flat', 'per-part'],
    {
      page,
      why: 'The price for a point includes its parts, though the first point of a wreck takes many.',
    },
  ).default('flat'),
  shop_speed: whole('How many times as fast a shop works', { min: 1, max: 60, page }).default(2),
  gearhead_speed: whole('How many times as fast a gearhead repairs', { min: 1, max: 60, page: 'p. 13' }).default(2),
  workshop_divisor: whole("In a workshop, the parts for a broken object's first point are divided by this", {
    min: 1,
    page: 'p. 115',
  }).default(2),
  workshop_covers: choice('What a workshop saves parts on', ['items', 'all'], {
    page: 'p. 115',
    why: 'The module speaks of items, which elsewhere excludes vehicles.',
  }).default('items'),
  salvage_per_point: whole('Parts from dismantling a vehicle, for each point of its condition', {
    max: 10,
    page,
  }).default(1),
  vehicle_salvage: roll('Parts from dismantling a vehicle, beyond those', { page }).default('1d6'),
  item_salvage: roll('Components from dismantling an item', { page }).default('1'),
  dock_factor: whole('A space dock multiplies the parts from a vehicle by this', { max: 10, page: 'p. 115' }).default(
    2,
  ),
};

const JOBS = ['repair', 'dismantle', 'recover'] as const;

export const SETUP = {
  job: choice('Repairing condition, dismantling for parts, or recovering frame', JOBS, { primary: true }).default(
    'repair',
  ),
  ship: entry('The vehicle worked on; a starting spacecraft unless this or `weapon` is given', 'ships', {
    primary: true,
  }).optional(),
  weapon: entry('The item worked on', 'weapons').optional(),
  max_condition: whole("The object's maximum condition, if not the catalogue's", {
    min: 1,
    max: 100,
    page: 'p. 42',
  }).optional(),
  condition: whole('Its condition at the start; full unless given', {
    max: 100,
    page: 'p. 42',
    primary: true,
  }).optional(),
  hours_available: decimal('The time in which the job must be done; no limit unless given', {
    primary: true,
  }).optional(),
  to_condition: whole('The condition to reach; full unless given', { min: 1, max: 100 }).optional(),
  by: choice('Who repairs; with `either`, the tactic `use_shop` decides for each point', ['self', 'shop', 'either'], {
    page,
    primary: true,
  }).default('self'),
  parts_held: whole('Spare parts at hand; any more are bought', { page: 'p. 43' }).default(0),
  holos: HOLOS,
  gearhead: flag('A gearhead does the work', { page: 'p. 13' }).default(false),
  workshop: flag('The crew have a workshop module', { page: 'p. 115' }).default(false),
  tec: ability("The worker's TEC, under `repair_check`"),
  parts_needed: whole('Parts that dismantling must yield').default(0),
  space_dock: flag('The crew have a space dock module', { page: 'p. 115' }).default(false),
  frame: whole('Frame integrity before recovery, in percent', { max: FULL_FRAME, page: 'p. 58' }).default(50),
  rests: whole('Calm spells of a few hours', { max: 100, page: 'p. 58' }).default(1),
  to_frame: whole('The frame integrity to reach', { max: FULL_FRAME }).default(FULL_FRAME),
};

export const TACTICS = {
  use_shop: choice('With `by: either`, when to pay the shop for a point', SHOP_USES, { page }).optional(),
};

const OWN_WORK = ['parts_held', 'gearhead', 'workshop', 'tec'];
const KEYS_OF = {
  repair: ['weapon', 'hours_available', 'to_condition', 'by', 'holos', ...OWN_WORK],
  dismantle: ['weapon', 'hours_available', 'parts_needed', 'space_dock'],
  recover: ['frame', 'rests', 'to_frame'],
};

function objectOf(setup: Output<typeof SETUP>, desk: Desk): RepairPlan['object'] {
  const isVehicle = setup.weapon === undefined;
  const entry = isVehicle
    ? desk.entry(SHIPS, setup.ship ?? 'starting-spacecraft')
    : desk.entry(WEAPONS, setup.weapon ?? '');
  const maxCondition = setup.max_condition ?? entry.condition;
  if (!isVehicle) refuseKeys(['ship', 'space_dock'], ['setup'], 'to work on a weapon', desk);
  else if (setup.ship === undefined && setup.job !== 'recover') desk.assume('The work is on a starting spacecraft.');
  if (maxCondition === 0) desk.problem(['setup', 'weapon'], `a ${entry.id} has no condition; give \`max_condition\``);
  const condition = upTo(maxCondition, setup.condition, ['setup', 'condition'], desk);
  return { name: inWords(entry.id), isVehicle, maxCondition, condition };
}

export const repair = defineTask({
  about: 'The crew or a shop repair a ship or an item, strip one for parts, or patch up a frame.',
  rules: RULES,
  setup: SETUP,
  tactics: TACTICS,
  events: [EVENTS],
  starter: { setup: { ship: 'starting-spacecraft', condition: 2, parts_held: 2, hours_available: 36 } },
  resolve({ rules, setup }, desk): RepairPlan {
    const refuse = (keys: string[], reason: string): void => refuseKeys(keys, ['setup'], reason, desk);
    const idle = [...new Set(Object.values(KEYS_OF).flat())].filter((key) => !KEYS_OF[setup.job].includes(key));
    refuse(idle, `to job: ${setup.job}`);
    if (setup.by === 'shop') refuse(OWN_WORK, "to a shop's work; `by: either` lets the crew do some");
    if (setup.by !== 'either' && setup.tactics.use_shop !== undefined) {
      desk.problem(['setup', 'tactics', 'use_shop'], 'use_shop needs by: either');
    }
    const object = objectOf(setup, desk);
    upTo(object.maxCondition, setup.to_condition, ['setup', 'to_condition'], desk);
    if (setup.workshop && object.isVehicle && rules.workshop_covers === 'items') {
      desk.assume('The workshop saves no vehicle parts, unless rules.workshop_covers is all.');
    }
    if (setup.tec !== 0 && !rules.repair_check) desk.assume('TEC plays no part, unless rules.repair_check is true.');
    return { rules, setup, object };
  },
});
