import { type Desk, defineFight, type SideOf } from '../../shared/game.ts';
import * as shared from '../../shared/keys.ts';
import { refuseKeys, rollCall } from '../../shared/members.ts';
import { combatScene } from '../adventure/casting.ts';
import { CHARACTER_KEYS, characterOf, NPCS, npcName } from '../catalogues.ts';
import { decided, PROFILES, type Profile } from '../character.ts';
import * as keys from '../keys.ts';
import { type BandPlan, CONFLICT_EVENTS, ROLLS } from './fighter.ts';
import type { CombatPlan } from './model.ts';

const { choice, effects, entry, flag, group, list, maxRounds, memberCount, memberName, overriding, side, whole } =
  shared;

export const RULES = {
  ...keys.POOL_RULES,
  ...keys.DIFFICULTY_RULES,
  tie: choice(
    'What a tie does: wins the attacker a first round, wins him any round, or counts as his loss',
    ['pyrrhic', 'decisive', 'attacker-loses'],
    { page: 'l. 20', why: 'A tie both gains the attacker his goal and counts as lost.', primary: true },
  ).default('pyrrhic'),
  tie_loss: whole('Toughness that a tie costs the attacker', { page: 'l. 20' }).default(1),
  escalation_cost: whole('Pirate dice that escalating costs', { page: 'l. 20' }).default(1),
  escalated_loss: whole('What escalating reduces the loss to', { page: 'l. 20' }).default(1),
  escalate_from_zero: flag('A loser may escalate even if the whole loss would leave no toughness', {
    page: 'l. 20',
    why: 'The order of the loss and its reduction is open.',
  }).default(true),
};

const MEMBER = group('One member, or several alike', {
  name: memberName(),
  npc: entry("One of the book's people", NPCS.key, { primary: true }).optional(),
  count: memberCount(),
  ...overriding(CHARACTER_KEYS),
  toughness_left: keys.toughnessLeft,
  bonus: keys.modifier('Dice added in any profile', { page: 'l. 20' }).optional(),
  difficulty: keys.difficulty('For an obstacle: it rolls nothing and always scores this many hits').optional(),
  effects: effects(CONFLICT_EVENTS),
});

const SIDE = { members: list('Who fights, in the order in which they step up', MEMBER, { min: 1, primary: true }) };

const TACTICS = {
  spend: whole('Pirate dice added to each roll').optional(),
  reserve: whole("Pirate dice kept out of a conflict's first roll").optional(),
  escalate: flag('Escalate a lost first round whenever possible', { page: 'l. 20' }).optional(),
  heal_at: keys.healAt,
};

function bandOf(
  { name, members, tactics, effects }: SideOf<typeof SIDE, typeof TACTICS>,
  profile: Profile,
  difficulties: readonly number[],
  desk: Desk,
): BandPlan {
  const { style, escalate } = tactics;
  const path = ['sides', name, 'members'];
  const nameOf = ({ npc, difficulty }: (typeof members)[number]): string =>
    difficulty === undefined || npc ? npcName(npc) : 'Obstacle';
  const fighters = members.map((written, at) => {
    const member = characterOf(written, desk);
    const { difficulty, bonus = 0 } = written;
    if (difficulty !== undefined) {
      refuseKeys([...PROFILES, 'bonus', 'weapon_bonus'], [...path, at], 'to one who has a difficulty', desk);
    } else if (member[profile] === 0) desk.warn(`${written.name ?? nameOf(written)} has no ${profile} profile.`);
    return {
      name: written.name ?? nameOf(written),
      count: written.count,
      dice: member[profile] + bonus + (profile === 'mercenary' ? member.weapon_bonus : 0),
      fixedHits: difficulty === undefined ? ROLLS : keys.hitsFor(difficulty, difficulties),
      fullToughness: member.toughness,
      toughness: keys.startingToughness({ ...written, toughness: member.toughness }, [...path, at], desk),
      pirateDice: member.pirate_dice,
      spend: decided(tactics.spend, style, 0),
      reserve: tactics.reserve ?? 0,
      escalate: decided(escalate === undefined ? undefined : +escalate, style, 0),
      healAt: decided(tactics.heal_at, style, 0),
      effects: [...effects, ...written.effects],
    };
  });
  return { name, style, members: rollCall(fighters, (fighter) => fighter.name, path, desk) };
}

export const combat = defineFight({
  about: 'A brawl, a haggle or any other opposed conflict, fought one against one until a side has nobody left.',
  rules: RULES,
  setup: {
    profile: choice('The profile that both sides roll', PROFILES, { page: 'l. 20', primary: true }).default(
      'mercenary',
    ),
    attacker: side('The side that attacks, which matters in a tie; the first unless given').optional(),
    max_rounds: maxRounds(),
  },
  side: SIDE,
  tactics: TACTICS,
  events: [CONFLICT_EVENTS],
  starter: {
    sides: {
      crew: { members: [{ name: 'Shayla', mercenary: 5, pirate_dice: 2 }] },
      thugs: { members: [{ npc: 'thug', count: 2 }] },
    },
  },
  scene: combatScene,
  resolve: ({ rules, setup, sides }, desk): CombatPlan => ({
    rules,
    profile: setup.profile,
    attacker: +(setup.attacker === sides[1].name),
    maxRounds: setup.max_rounds,
    sides: sides.map((each) => bandOf(each, setup.profile, rules.difficulty_hits, desk)),
  }),
});
