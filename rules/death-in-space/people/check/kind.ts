import { type Desk, defineTask } from '../../../shared/game.ts';
import { choice, flag, roll, text, whole } from '../../../shared/keys.ts';
import { refuseKeys } from '../../../shared/members.ts';
import {
  ADVANTAGE_RULES,
  ability,
  CHECK_RULES,
  OPPOSED_RULES,
  STACKING_RULES,
  VOID_POINTS,
  VOID_RULES,
  VOID_TACTICS,
  WEAR_RULES,
} from '../../check-rules.ts';
import { BODY_RULES, LOAD, STUBBORN } from '../body-rules.ts';
import { EVENTS } from './events.ts';
import { type CheckPlan, DRUGS, EDGES, INFECTIONS, REACTIONS, REROLLING, TESTS } from './plan.ts';

const reactionFrom = (reaction: string, least: number) =>
  whole(`The least reaction roll that is ${reaction}`, { page: 'p. 37' }).default(least);

export const RULES = {
  ...CHECK_RULES,
  ...ADVANTAGE_RULES,
  ...STACKING_RULES,
  ...VOID_RULES,
  ...WEAR_RULES,
  ...BODY_RULES,
  ...OPPOSED_RULES,
  reaction_die: roll('The reaction roll', { page: 'p. 37' }).default('2d6'),
  unfriendly_from: reactionFrom('unfriendly, not hostile', 3),
  uncertain_from: reactionFrom('uncertain', 6),
  talkative_from: reactionFrom('talkative', 9),
  helpful_from: reactionFrom('helpful', 12),
  infection_successes: whole('Successes that end an infection', { min: 1, max: 20, page: 'p. 96' }).default(3),
  infection_failures: whole('Failures on which an infection does its harm', { min: 1, max: 20, page: 'p. 96' }).default(
    3,
  ),
  antfolk_successes: whole("Successes that end an antfolk's bite", { min: 1, max: 20, page: 'p. 95' }).default(1),
  oxygen_minutes: whole("Minutes in a step of a suit's oxygen", { page: 'p. 46' }).default(60),
  lungs_factor: whole('How many times as long oxygen lasts with engineered lungs', {
    min: 1,
    max: 100,
    page: 'p. 13',
  }).default(2),
  cyochrome_minutes: roll('Minutes that Cyochrome Pe lets one hold a breath', { page: 'p. 108' }).default('10+1d20'),
};

export const SETUP = {
  test: choice('What is rolled: ability checks, a reaction, an infection or a wait without air', TESTS).default(
    'ability',
  ),
  who: text('What the results call the character').default('Character'),
  ability: ability('The ability added to each check; BDY against infection and suffocation', true),
  edge: choice('Advantage or disadvantage from the situation', EDGES, { page: 'p. 37', primary: true }).default('none'),
  count: whole('Checks in a row', { min: 1, max: 1000, primary: true }).default(1),
  need: whole('Successes needed; all of them unless given', { max: 1000 }).optional(),
  void_points: VOID_POINTS,
  opponent: whole("The opponent's ability, which makes each check opposed", {
    min: -20,
    max: 20,
    page: 'p. 37',
  }).optional(),
  opponent_edge: choice("The opponent's advantage or disadvantage", EDGES, { page: 'p. 37' }).default('none'),
  initiator: flag('The character wins ties with the opponent', { page: 'p. 37' }).default(true),
  tool_condition: whole('The condition of a tool that each check may wear; at 0 the work stops', {
    page: 'p. 42',
  }).optional(),
  load: LOAD,
  bdy: ability('BDY, which adds to the item slots'),
  zero_g: flag('These are DEX checks in zero gravity, at a disadvantage', { page: 'p. 47' }).default(false),
  stubborn: STUBBORN,
  drug: choice('A dose taken first: Subtiliteminn gives advantage, Cyochrome Pe a longer breath', DRUGS, {
    page: 'p. 108',
  }).default('none'),
  modifier: whole('Added to a reaction roll', { min: -20, max: 20, page: 'p. 37' }).default(0),
  at_least: choice('The worst reaction that counts as a success', REACTIONS, { page: 'p. 37' }).default('uncertain'),
  infection: choice('What the character was exposed to or bitten by', INFECTIONS, { page: 'pp. 95-96' }).default(
    'anarchy-program',
  ),
  infected: flag('The infection has taken hold, so no check resists it', { page: 'p. 96' }).default(false),
  rescue: whole('Minutes until there is air again', { max: 1000, page: 'p. 47' }).default(5),
  vacuum: flag('The character is in a vacuum without a suit', { page: 'p. 47' }).default(false),
  oxygen: whole("Steps of oxygen left in the character's suit", { max: 100, page: 'p. 46' }).default(0),
  engineered_lungs: flag('A carbon who uses half the oxygen', { page: 'p. 13' }).default(false),
};

export const TACTICS = {
  ...VOID_TACTICS,
  reroll: choice('When a stubborn punk rerolls; `last-chance` waits for a failure that would be final', REROLLING, {
    page: 'p. 13',
  }).optional(),
};

type Key = keyof typeof SETUP;
const OF_ANY_CHECK: Key[] = ['who', 'ability', 'edge', 'void_points', 'stubborn'];
const OPPOSED: Key[] = ['opponent_edge', 'initiator'];
const KEYS_OF: Record<(typeof TESTS)[number], Key[]> = {
  ability: [
    ...OF_ANY_CHECK,
    ...OPPOSED,
    'count',
    'need',
    'opponent',
    'tool_condition',
    'load',
    'bdy',
    'zero_g',
    'drug',
  ],
  reaction: ['who', 'modifier', 'at_least'],
  infection: [...OF_ANY_CHECK, 'infection', 'infected'],
  suffocation: [...OF_ANY_CHECK, 'rescue', 'vacuum', 'oxygen', 'engineered_lungs', 'drug'],
};

function refuseIdleKeys({ setup }: CheckPlan, desk: Desk): void {
  const refuse = (keys: readonly string[], reason: string): void => refuseKeys(keys, ['setup'], reason, desk);
  const used: string[] = ['test', ...KEYS_OF[setup.test]];
  const idle = Object.keys(SETUP).filter((key) => !used.includes(key));
  refuse(idle, `to test: ${setup.test}`);
  if (setup.test === 'ability' && setup.opponent === undefined) refuse(OPPOSED, 'without an opponent');
  if (setup.test === 'ability' && setup.load === undefined) refuse(['bdy'], 'without a load; the check adds `ability`');
  if (setup.test === 'infection' && setup.infection === 'syzygy-antfolk') {
    refuse(['infected'], 'to an antfolk bite, which no check resists');
  }
  if (setup.test !== 'suffocation') return;
  if (setup.vacuum) refuse(['oxygen', 'engineered_lungs'], 'in a vacuum without a suit');
  if (setup.drug === 'subtiliteminn') desk.problem(['setup', 'drug'], 'Subtiliteminn wears off before these checks');
}

export const check = defineTask({
  about: 'A character makes ability checks, meets a stranger, fights an infection or waits for air.',
  rules: RULES,
  setup: SETUP,
  tactics: TACTICS,
  events: [EVENTS],
  starter: { setup: { ability: 1, count: 3, need: 2 } },
  resolve(plan, desk): CheckPlan {
    const { need = 0, count } = plan.setup;
    refuseIdleKeys(plan, desk);
    if (need > count) desk.problem(['setup', 'need'], `${need} successes cannot come from ${count} checks`);
    return plan;
  },
});
