import { defineFight } from '../../shared/game.ts';
import { choice, flag, maxRounds, roll, whole } from '../../shared/keys.ts';
import { skirmishScene } from '../adventure/casting.ts';
import { POOL_RULES } from '../keys.ts';
import { SHIP_EVENTS } from './events.ts';
import type { SkirmishPlan } from './model.ts';
import { SIDE, shipsOf, TACTICS } from './sides.ts';

export const RULES = {
  ...POOL_RULES,
  initiative: choice('When initiative is rolled', ['once', 'each-round'], {
    page: 'l. 55',
    why: 'Only the example shows it, at the start.',
  }).default('once'),
  tie_margin: whole('The margin of a shot that equals the dodge', {
    page: 'l. 44-45',
    why: 'An equal roll hits, yet its difference is 0.',
    primary: true,
  }).default(0),
  aux_shields: choice(
    "Auxiliary power in the shields: extra points for the enemy's turn, or a lasting refill up to their rating",
    ['temporary', 'recharge'],
    { page: 'l. 53', why: 'The power is said to last a turn.' },
  ).default('temporary'),
  aux_dodge_dice: whole('Dodge dice for a unit of auxiliary energy', { min: 1, page: 'l. 53' }).default(1),
  aux_shield_points: whole('Shield points for a unit of auxiliary energy', { min: 1, page: 'l. 53' }).default(1),
  aux_cap: whole('The most units diverted in a turn; the book has no limit').optional(),
  boarding_hits: whole('The hits that get a boarder across', { page: 'l. 51' }).default(3),
  boarding_shields: choice('Whose shields must be down for boarding', ['target', 'both'], {
    page: 'l. 51',
    why: 'The sentence is garbled.',
  }).default('target'),
  kraken_dodge: choice('What a creature dodges with', ['profile-plus-agility', 'agility'], {
    page: 'l. 202-210',
    why: 'A kraken has no pilot.',
  }).default('profile-plus-agility'),
  quirk_die: roll('The roll on the quirk list', { page: 'l. 70' }).default('1d10'),
};

export const skirmish = defineFight({
  about: 'A space battle between two ships, or a ship and meteor kraken, until one is destroyed or boarded.',
  rules: RULES,
  setup: {
    adjacent: flag('The ships are next to each other, so that boarding is possible', { page: 'l. 51' }).default(true),
    max_rounds: maxRounds(),
  },
  side: SIDE,
  tactics: TACTICS,
  events: [SHIP_EVENTS],
  starter: { sides: { pirates: { ship: 'hyper-ship', pirate_dice: 2 }, zamtor: { ship: 'old-cargo-vessel' } } },
  scene: skirmishScene,
  resolve({ rules, setup, sides }, desk): SkirmishPlan {
    desk.warn('The book has no rule for harm to the crew of a ship that is hit or destroyed.');
    return { rules, maxRounds: setup.max_rounds, sides: shipsOf(sides, rules, setup.adjacent, desk) };
  },
});
