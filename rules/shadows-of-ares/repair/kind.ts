import { LIMITS } from '../../../sim/index.ts';
import { type Desk, defineCasting, defineTask } from '../../shared/game.ts';
import { choice, entry, flag, type Output, whole } from '../../shared/keys.ts';
import { refuseKeys } from '../../shared/members.ts';
import { ROLE_KEYS, roleOf } from '../adventure/casting.ts';
import type { PartyPlan } from '../adventure/party.ts';
import { EQUIPMENT } from '../catalogues.ts';
import { typeOf } from '../equipment/components.ts';
import { ITEM_KEYS, type Item, isItem, itemOf } from '../equipment/item.ts';
import { penalty, ROLLER_NAME, training } from '../rolls/rules.ts';
import { REPAIR_EVENTS } from './events.ts';
import type { RepairPlan, Task } from './model.ts';
import { REPAIR_RULES } from './rules.ts';
import { SALVAGE, salvageIn } from './tactics.ts';

const TOOL_KEYS = {
  tool_level: whole('The level of the tools, which do not break', { max: 20, page: 'l. 23' }).default(0),
  tool_training: training('Training in the tools'),
  penalty: penalty("The GM's penalty, on both rolls"),
};

const STRIPPING_KEYS = {
  deconstruction: training('Training in Deconstruction', true),
  donor: entry('What is stripped for the wanted component', 'equipment', { page: 'l. 27', primary: true }).optional(),
  donor_parts: whole('How many components it has, in place of `donor`', { min: 1, max: 30 }).optional(),
  donors: whole('How many of them there are', { max: 100, primary: true }).default(1),
  convert: flag('The donors lack the wanted type, so a component is converted, which leaves the first one at level 1', {
    page: 'l. 27',
  }).default(false),
  scrap: whole("Further items of the donor's size that lack it; a conversion leaves the first component at level 1", {
    max: 100,
    page: 'l. 27',
  }).default(0),
};

const USING_KEYS = {
  ...ITEM_KEYS,
  max_uses: whole('The item is used this often, unless it breaks', { max: LIMITS.rounds }).default(20),
};

const BUILDING_KEYS = { construction: training('Training in Construction', true) };

const KEYS_BY_TASK: Record<Task, object> = {
  deconstruct: { ...TOOL_KEYS, ...STRIPPING_KEYS },
  construct: { ...TOOL_KEYS, ...BUILDING_KEYS, ...USING_KEYS },
  rebuild: { ...TOOL_KEYS, ...STRIPPING_KEYS, ...BUILDING_KEYS, ...USING_KEYS },
  wear: USING_KEYS,
};

const SETUP = {
  name: ROLLER_NAME,
  task: choice(
    'Strip a donor, build an item, do both, or only use one',
    ['deconstruct', 'construct', 'rebuild', 'wear'],
    {
      page: 'l. 27-29',
      primary: true,
    },
  ).default('rebuild'),
  ...USING_KEYS,
  ...BUILDING_KEYS,
  ...STRIPPING_KEYS,
  ...TOOL_KEYS,
};

type Setup = Output<typeof SETUP>;

function donorParts({ task, donor, donor_parts }: Setup, item: Item, desk: Desk): number {
  if (task === 'construct' || task === 'wear') return 1;
  if (donor === undefined && donor_parts !== undefined) return donor_parts;
  if (donor !== undefined) {
    refuseKeys(['donor_parts'], ['setup'], 'beside `donor`', desk);
    return desk.entry(EQUIPMENT, donor).components.length;
  }
  if (item.components.length > 0) desk.assume(`Each donor has ${item.components.length} components, like the item.`);
  else desk.problem(['setup'], 'say what is stripped, with `donor` or `donor_parts`');
  return Math.max(1, item.components.length);
}

const scene = defineCasting({
  keys: ROLE_KEYS,
  cast(party: PartyPlan, encounter, desk) {
    const { task = 'rebuild', components } = (encounter as { setup?: Partial<Setup> }).setup ?? {};
    const uses = (key: string): boolean => key in KEYS_BY_TASK[task];
    const skillsOf = (who: number): [string, number][] =>
      Object.entries(party.members[who].skills).filter(([skill]) => uses(skill));
    const role = roleOf(party, encounter, (who) => skillsOf(who).reduce((total, [, level]) => total + level, 0), desk);
    const [best] = role.candidates;
    const { name } = party.members[best];
    const gear = party.gear[role.gear];
    if (gear && task === 'deconstruct') desk.problem(['item'], 'item does not apply to task deconstruct');
    if (gear) refuseKeys(['equipment'], ['setup'], 'beside `item`', desk);
    if (gear && task === 'wear') refuseKeys(['components', 'level', 'failure_rate'], ['setup'], 'beside `item`', desk);
    const build = gear && !components ? { components: gear.components, level: gear.level } : {};
    // Later scenes are the uses of what is built here.
    const item = uses('equipment') && { equipment: gear?.equipment, ...build, ...(task !== 'wear' && { max_uses: 0 }) };
    const setup = { name, ...Object.fromEntries(skillsOf(best)), ...item, effects: party.effects };
    return { setup, role };
  },
});

export const repair = defineTask({
  about: 'Salvaging a component, building an item with it, and how long that lasts.',
  rules: REPAIR_RULES,
  setup: SETUP,
  tactics: { salvage: choice('Whether scrap is converted, and when', SALVAGE, { page: 'l. 27' }).optional() },
  events: [REPAIR_EVENTS],
  starter: {
    setup: { task: 'rebuild', equipment: 'vac-suit', donor: 'strobe-goggles', deconstruction: 2, construction: 2 },
  },
  scene,

  resolve({ rules, setup }, desk): RepairPlan {
    const { task, tactics } = setup;
    const unused = Object.keys(KEYS_BY_TASK.rebuild).filter((key) => !(key in KEYS_BY_TASK[task]));
    refuseKeys(unused, ['setup'], `to task ${task}`, desk);
    if (task !== 'deconstruct' && !isItem(setup))
      desk.problem(['setup'], `task ${task} needs an item: give \`equipment\``);
    const item = itemOf(setup, rules, ['setup'], desk);
    const converted = item.components.map((component, at) =>
      at === 0 ? `${typeOf(component)}-${rules.converted_level}` : component,
    );
    const { failureRate } = setup.equipment
      ? itemOf({ ...setup, components: converted }, rules, ['setup'], desk)
      : item;
    // An item is no better than its converted component (l. 27), whatever `level` says.
    const fromScrap = { level: Math.min(item.level, rules.converted_level), failureRate };
    const fromDonor = setup.convert ? fromScrap : { level: item.level, failureRate: item.failureRate };
    const convertingHarms = fromScrap.level < fromDonor.level || fromScrap.failureRate > fromDonor.failureRate;
    return {
      rules,
      name: setup.name,
      task,
      item: fromDonor,
      fromScrap,
      construction: setup.construction,
      deconstruction: setup.deconstruction,
      toolTraining: setup.tool_training,
      modifier: setup.tool_level - setup.penalty,
      donors: setup.donors,
      scrap: setup.scrap,
      parts: donorParts(setup, item, desk),
      converts: setup.convert,
      salvage: tactics.salvage ? SALVAGE.indexOf(tactics.salvage) : salvageIn(tactics.style, convertingHarms),
      maxUses: setup.max_uses,
      effects: [...item.effects, ...setup.effects],
    };
  },
});
