import { LIMITS } from '../../../sim/index.ts';
import { type Desk, defineTask, type Play } from '../../shared/game.ts';
import { choice, entry, flag, list, type Output, text, whole } from '../../shared/keys.ts';
import { checkScene, repairScene } from '../adventure/casting.ts';
import { reliability, SHIPS } from '../catalogues.ts';
import { decided, NEVER } from '../character.ts';
import * as keys from '../keys.ts';
import type { CheckPlan } from './check.ts';
import { REPAIR_EVENTS, type RepairPlan } from './repair.ts';
import { CHECK_EVENTS, type RollerPlan } from './roller.ts';

const ROLLER_KEYS = {
  name: text('What the results call the one who rolls').default('Pirate'),
  bonus: keys.modifier('Dice added by equipment', { page: 'l. 20' }).default(0),
  spend: whole('Pirate dice added to each roll; if left out, the style spends from pirate_dice').optional(),
  pirate_dice: whole('Pirate dice in hand; if left out, just those that `spend` asks for').optional(),
  toughness: keys.toughness('The toughness of the profile'),
  toughness_left: keys.toughnessLeft,
};

const TACTICS = { heal_at: keys.healAt };

function rollerOf(
  setup: Output<typeof ROLLER_KEYS> & Play<typeof TACTICS>,
  profile: number,
  rolls: number,
  desk: Desk,
): RollerPlan {
  const { style, heal_at } = setup.tactics;
  const hasHand = setup.pirate_dice !== undefined;
  if (!hasHand && heal_at !== undefined) desk.problem(['setup', 'tactics', 'heal_at'], 'heal_at needs pirate_dice');
  return {
    name: setup.name,
    dice: profile + setup.bonus,
    fullToughness: setup.toughness,
    toughness: keys.startingToughness(setup, ['setup'], desk),
    pirateDice: setup.pirate_dice ?? (setup.spend ?? 0) * rolls,
    spend: decided(setup.spend, style, 0),
    healAt: hasHand ? decided(heal_at, style, NEVER) : NEVER,
    style,
    effects: setup.effects,
  };
}

export const check = defineTask({
  about: 'One roll of a profile against a difficulty.',
  rules: { ...keys.POOL_RULES, ...keys.DIFFICULTY_RULES },
  setup: {
    dice: whole('The profile', { page: 'l. 7', primary: true }),
    difficulty: keys.difficulty('The hits needed', { primary: true }),
    ...ROLLER_KEYS,
  },
  tactics: TACTICS,
  events: [CHECK_EVENTS],
  starter: { setup: { dice: 4, difficulty: 'difficult', pirate_dice: 1 } },
  scene: checkScene,
  resolve: ({ rules, setup }, desk): CheckPlan => ({
    rules,
    roller: rollerOf(setup, setup.dice, 1, desk),
    needed: keys.hitsFor(setup.difficulty, rules.difficulty_hits),
  }),
});

const table = { min: 1, page: 'l. 56-69' };

export const REPAIR_RULES = {
  ...keys.POOL_RULES,
  repair_damage_from: list('The damage at which each row of the repair table begins', whole('Damage'), table).default([
    1, 5, 10, 16, 20,
  ]),
  repair_hits: list('The hits needed in each row of the repair table', whole('Hits'), table).default([2, 5, 7, 9, 10]),
  failed_repair_percent: whole('The share of the damage that a failure repairs', { max: 100, page: 'l. 54' }).default(
    50,
  ),
  repair_rounding: choice('How the share that a failure repairs is rounded', ['down', 'up'], {
    page: 'l. 54',
    why: 'The book does not say.',
  }).default('down'),
  repair_toughness: flag('A failed repair costs the shortfall in toughness', {
    page: 'l. 7',
    why: 'The general rule for failed checks is not repeated for repairs.',
  }).default(true),
};

export const repair = defineTask({
  about: 'A tech mends a damaged ship, in one attempt or several.',
  rules: REPAIR_RULES,
  setup: {
    damage: whole('Damage points to repair', { primary: true }),
    tech: whole('The tech profile', { page: 'l. 54', primary: true }),
    ship: entry('The ship, for its reliability', SHIPS.key, { primary: true }).optional(),
    reliability: reliability.optional(),
    max_attempts: whole('The most attempts', { min: 1, max: LIMITS.rounds, primary: true }).default(1),
    ...ROLLER_KEYS,
  },
  tactics: { ...TACTICS, stop_at: whole('Make no further attempt at or below this toughness').optional() },
  events: [CHECK_EVENTS, REPAIR_EVENTS],
  starter: { setup: { ship: 'hyper-ship', damage: 12, tech: 6, max_attempts: 3 } },
  scene: repairScene,
  resolve({ rules, setup }, desk): RepairPlan {
    const { repair_damage_from: from, repair_hits: hits } = rules;
    if (from.length !== hits.length) {
      const key = desk.wrote(['rules', 'repair_hits']) ? 'repair_hits' : 'repair_damage_from';
      desk.problem(['rules', key], `repair_damage_from has ${from.length} rows, but repair_hits has ${hits.length}`);
    }
    if (from.some((damage, row) => row > 0 && damage <= from[row - 1])) {
      desk.problem(['rules', 'repair_damage_from'], 'each row must begin at more damage than the one before');
    }
    const bonus = setup.reliability ?? (setup.ship ? desk.entry(SHIPS, setup.ship).reliability : 0);
    return {
      rules,
      roller: rollerOf(setup, setup.tech + bonus, setup.max_attempts, desk),
      damage: setup.damage,
      maxAttempts: setup.max_attempts,
      stopAt: decided(setup.tactics.stop_at, setup.tactics.style, 0),
    };
  },
});
