import { defineFight, type SideOf } from '../../../shared/game.ts';
import { choice, entry, flag, group, list, maxRounds, type Output, side, whole } from '../../../shared/keys.ts';
import { SHIP_AND_CREW } from '../commission.ts';
import { CREW_TACTICS } from '../crew-rules.ts';
import { OFFICER_EVENTS } from '../events.ts';
import { MODES, SPECS } from '../terms.ts';
import { DEGRADING, SKIRMISH_EVENTS } from './events.ts';
import { GOALS } from './goals.ts';
import { planSkirmish } from './plan.ts';
import { SKIRMISH_RULES } from './rules.ts';

const SETUP = {
  surprise: side('The side that has surprise, or tries for it', [], { page: 'p. 86', primary: true }).optional(),
  surprise_test: choice(
    "What surprise hangs on: nothing, the other side failing Sense Trouble, or the pilot's ambush",
    ['none', 'sense-trouble', 'ambush'],
    { page: 'p. 86' },
  ).default('none'),
  sense_trouble_difficulty: whole('The Difficulty of that Sense Trouble test', { page: 'p. 86' }).default(4),
  max_rounds: maxRounds('attacks'),
};

const specs = (about: string) => list(about, choice('A spec', SPECS)).default([]);
const { ship, ...STATS_AND_CREW } = SHIP_AND_CREW;

const SIDE = {
  ship,
  goal: choice('What it is fighting for', GOALS, { page: 'pp. 84-86', primary: true }).default('cripple'),
  bolt_ons: list('Devices added to the ship', entry('A bolt-on', 'bolt_ons'), { primary: true }).default([]),
  ...STATS_AND_CREW,
  allies: whole('Ships on its side; first side only', { max: 100, page: 'p. 100' }).default(0),
  escorts: list('Further ships behind this one; second side only', entry('A ship', 'ships'), {
    page: 'p. 98',
  }).default([]),
  reconfigure: group(
    "A Voodoo's specs traded before the fight, on a Systems Design test",
    { upgrade: specs('Specs that improve on a success'), degrade: specs('As many others, which worsen') },
    { page: 'p. 110' },
  ).prefault({}),
  shuttle_craft: whole('Shuttle Craft points spent to clear a ship that is breaking up', { page: 'p. 97' }).default(4),
  sense_trouble: whole('Sense Trouble points, for avoiding surprise', { page: 'p. 86' }).default(4),
  systems_design: whole('Systems Design points spent on reconfiguring', { page: 'p. 110' }).default(4),
  public_relations: whole('Public Relations points spent after being datascraped; first side only', {
    page: 'p. 93',
  }).default(4),
};

const TACTICS = {
  modes: list('Attack modes, taken in turn and repeated', choice('A mode', MODES), {
    min: 1,
    primary: true,
  }).optional(),
  ...CREW_TACTICS,
  transfer: flag("Whether the stratco covers another officer's shortfall in a showdown").optional(),
  reroll_at: whole('Buy a reroll of a losing showdown die that shows this or less').optional(),
  degrade: choice("The spec to degrade; next-take is the Taking It of one's own next attack", DEGRADING).optional(),
  heal_at: whole('Treat only members at this Health or less').optional(),
  medic_spend: whole('The most Medic points on one patient').optional(),
  mend: choice('The spec to mend before any other, even while the damage is fresh', SPECS).optional(),
  back_wrench: flag("Whether the stratco also covers the wrench's shortfall").optional(),
  reroll_wrench: flag('Whether the stratco buys a reroll of a failed Wrench Scramble').optional(),
  flee_at: whole("Change goal to escape once the enemy's total reaches this; 0 is never").optional(),
  buy_initiative: flag('Whether to pay Helm Control to go first; first side only', { page: 'p. 87' }).optional(),
  surprise_spend: whole('Points on the ambush or Sense Trouble test').optional(),
  slip_away: flag('Whether to avoid a large vessel by its toll test', { page: 'p. 121' }).optional(),
  use_bolt_ons: choice('When to trigger bolt-ons that are not always on', ['never', 'eager']).optional(),
  finish_off: flag('Whether to destroy an enemy once it is disabled or crippled', { page: 'p. 95' }).optional(),
  allow_evacuation: flag("Whether to slow an enemy's explosion with a tractor beam", { page: 'p. 97' }).optional(),
};

export type Setup = Output<typeof SETUP>;
export type Side = SideOf<typeof SIDE, typeof TACTICS>;

export const skirmish = defineFight({
  about: 'Two ships trade attacks until one has the skirmish points for its goal.',
  rules: SKIRMISH_RULES,
  setup: SETUP,
  side: SIDE,
  tactics: TACTICS,
  events: [SKIRMISH_EVENTS, OFFICER_EVENTS],
  starter: { sides: { lasers: { ship: 'runner', goal: 'cripple' }, raiders: { ship: 'hammer', goal: 'cripple' } } },
  resolve: planSkirmish,
});
