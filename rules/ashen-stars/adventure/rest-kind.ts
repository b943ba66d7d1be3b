import { defineTask } from '../../shared/game.ts';
import { choice, flag, list, type Output, whole } from '../../shared/keys.ts';
import { refuseKeys } from '../../shared/members.ts';
import { INJURY_RULES } from '../injury-rules.ts';
import { POOL, POOLS } from './pools.ts';
import type { RestPlan } from './rest.ts';

const { hurt_at, down_at, dead_at, medic_heals, medic_heals_self } = INJURY_RULES;

const RULES = {
  hurt_at,
  down_at,
  dead_at,
  medic_heals,
  medic_heals_self,
  stabilize_cost: whole('The Medic points that stabilize someone seriously wounded', { page: 'p. 73' }).default(2),
  bleeding_minutes: whole('Until then, they lose 1 Health in this many minutes', { min: 1, page: 'p. 73' }).default(30),
  convalescence_hours: whole('Hours in the sick bay to get over a serious wound', { page: 'p. 73' }).default(4),
  convalescence_health: whole('Health on leaving the sick bay', {
    page: 'p. 73',
    why: 'The book gives the time but not the result.',
  }).default(1),
  sickness_cost: whole('The Medic points that cure radiation poisoning', { page: 'p. 253' }).default(1),
  time_out_hours: whole('How long a time-out takes', { page: 'p. 78' }).default(2),
  time_out_pools: whole('How many pools each member refreshes in a time-out', { page: 'p. 78' }).default(4),
  time_out_intervals: whole('How many scenes, rests aside, must come between time-outs', { page: 'p. 79' }).default(2),
  boost_bonus: whole("What each of a party member's `boosts` adds", { max: 100, page: 'p. 79' }).default(1),
  daily_health: whole('Health regained in a day of rest', { page: 'p. 78' }).default(2),
};

export type PartyRules = Output<typeof RULES>;

export const RESTS = ['medic', 'time-out', 'sick-bay', 'days', 'downtime'] as const;

export const rest = defineTask({
  about: 'First aid, a time-out, a stay in the sick bay, days of rest, or the downtime between episodes.',
  rules: RULES,
  setup: {
    rest: choice('The sort of rest; each includes those before it', RESTS, { page: 'p. 78', primary: true }),
    days: whole('How long days of rest or downtime last', { min: 1, page: 'p. 78' }).default(1),
  },
  tactics: {
    first_aid: flag('Whether medics heal in a longer rest too, before their pools refresh').optional(),
    refresh: list('Pools to refresh before any others; then the emptiest', choice('An ability', POOLS)).optional(),
  },
  events: [],
  starter: { setup: { rest: 'time-out' } },
  resolve({ rules, setup: { rest, days, tactics } }, desk): RestPlan {
    if (rest !== 'days' && rest !== 'downtime') refuseKeys(['days'], ['setup'], `to the rest ${rest}`, desk);
    if (rest === 'medic') refuseKeys(['first_aid', 'refresh'], ['setup', 'tactics'], 'to first aid alone', desk);
    const hours = {
      medic: 0,
      'time-out': rules.time_out_hours,
      'sick-bay': Math.max(rules.time_out_hours, rules.convalescence_hours),
      days: 24 * days,
      downtime: 24 * days,
    };
    return {
      rules,
      rest,
      hours: hours[rest],
      firstAid: rest === 'medic' || (tactics.first_aid ?? tactics.style !== 'plain'),
      favoured: (tactics.refresh ?? []).map((name) => POOL[name]),
    };
  },
});
