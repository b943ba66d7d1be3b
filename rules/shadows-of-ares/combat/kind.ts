import { poolOf } from '../../../sim/index.ts';
import { type Desk, defineCasting, defineFight } from '../../shared/game.ts';
import { flag, maxRounds, side, whole } from '../../shared/keys.ts';
import type { PartyPlan } from '../adventure/party.ts';
import { ITEM_RULES } from '../equipment/item.ts';
import { COMBAT_EVENTS } from './events.ts';
import { SIDE_KEYS, squadOf, TACTICS } from './members.ts';
import { type CombatPlan, TOSS } from './model.ts';
import { COMBAT_RULES, type CombatRules } from './rules.ts';
import type { SquadPlan } from './squad.ts';

export const CARE_KEYS = {
  care_delay: whole('Hours before anyone is treated', { page: 'l. 35', primary: true }).default(0),
  care_interval: whole('Hours between Medicine rolls on one wound').default(1),
  critical_tries: whole('Medicine rolls that fit in before a critical wound is permanent', {
    max: 20,
    page: 'l. 35',
  }).default(1),
};

function warnIfHarmless({ name, members, penalty }: SquadPlan, rules: CombatRules, desk: Desk): void {
  const bonuses = members.map(({ violence, weapon }) => violence + (weapon ? weapon.level + weapon.training : 0));
  const best = poolOf(rules.roll).max + Math.max(...bonuses) - penalty;
  if (best < Math.min(rules.partial_on, rules.full_on, rules.wild_on)) {
    desk.warn(`Nobody in ${name} can roll high enough to deal a wound.`);
  }
}

export const combat = defineFight({
  about: 'Two groups roll Violence until one gives up, and then treat their wounds.',
  rules: { ...COMBAT_RULES, base_failure_rate: ITEM_RULES.base_failure_rate },
  setup: {
    first: side('The side that acts first in every round; the first unless given', ['random'], {
      primary: true,
    }).optional(),
    max_rounds: maxRounds(),
    ...CARE_KEYS,
    lull: flag('There are hours to treat regular wounds; if not, they stay open for a later scene').default(true),
  },
  side: SIDE_KEYS,
  tactics: TACTICS,
  events: [COMBAT_EVENTS],
  starter: {
    sides: {
      squad: { members: [{ name: 'Birdie', violence: 2, medicine: 1, weapon: 'handgun', weapon_training: 2 }] },
      raiders: { members: [{ name: 'Raider', count: 2, violence: 1, weapon: 'sword' }] },
    },
  },
  scene: defineCasting({ keys: {}, cast: ({ squad }: PartyPlan) => ({ side: squad }) }),

  resolve({ rules, setup, sides }, desk): CombatPlan {
    const { first, max_rounds, ...care } = setup;
    const squads = sides.map((each) => squadOf(each, rules.base_failure_rate, ['sides', each.name], desk));
    for (const squad of squads) warnIfHarmless(squad, rules, desk);
    if (sides.some(({ tactics }) => tactics.yield_at === undefined)) {
      desk.assume('The book has no rule for leaving a fight, so members give up when their style says (`yield_at`).');
    }
    const named = sides.findIndex(({ name }) => name === (first ?? name));
    return { rules, maxRounds: max_rounds, first: named < 0 ? TOSS : named, care, sides: squads };
  },
});
