import { type Desk, defineFight, type SideOf } from '../../../shared/game.ts';
import { choice, entry, flag, group, list, maxRounds, type Output, side, whole } from '../../../shared/keys.ts';
import { refuseKeys, rollCall } from '../../../shared/members.ts';
import { TARGETING } from '../../../shared/targeting.ts';
import { VOID_TACTICS } from '../../check-rules.ts';
import { OBSTACLES, TRIGGERS } from '../traps.ts';
import { EVENTS } from './events.ts';
import { type Circumstances, defaultName, MEMBER_KEYS, planMember } from './members.ts';
import { type CombatPlan, type MemberPlan, PASSING, type SidePlan, SPLITTING, type TrapPlan, WHEN } from './plan.ts';
import { RULES } from './rules.ts';
import { burns, plainDice } from './weapon.ts';

export const SETUP = {
  first: side('The side that starts the fight', ['random'], { page: 'p. 52', primary: true }).default('random'),
  trap: entry('An obstacle that strikes the first side before round 1', 'obstacles', { page: 'p. 98' }).optional(),
  trigger: entry('What sets the trap off', 'triggers', { page: 'p. 98' }).optional(),
  distance: whole('Meters between the sides; at 0, everyone can reach everyone', { page: 'p. 52' }).default(0),
  room: whole('Meters that each side can fall back', { page: 'p. 52' }).default(0),
  zero_g: flag('Zero gravity, where firing costs a turn to regain control', { page: 'p. 47' }).default(false),
  vacuum: flag('No air, so that every wound costs oxygen', { page: 'p. 47' }).default(false),
  max_rounds: maxRounds(),
};

const SIDE = {
  members: list('Who fights, in the order in which they act', group('A member', MEMBER_KEYS), {
    min: 1,
    primary: true,
  }),
};

export const TACTICS = {
  target: choice('Whom to attack; `deadliest` does most harm for its hit points', TARGETING, {
    primary: true,
  }).optional(),
  risky: choice('Whether attacks are risky', WHEN, { page: 'p. 53', primary: true }).optional(),
  pass: choice('Who gets the turn; `last-word` keeps one ally back, to choose who opens the next round', PASSING, {
    page: 'p. 52',
  }).optional(),
  ...VOID_TACTICS,
  void_for_death: flag('Spend a void point on a death check', { page: 'p. 54' }).optional(),
  split: choice('Dividing damage dice; `spill` gives the next foe those not needed to fell the first', SPLITTING, {
    page: 'p. 122',
  }).optional(),
  reload_at: whole('Reload with this many uses left or fewer', { page: 'p. 122' }).optional(),
  duck: flag('Go from partial to full cover while not attacking', { page: 'p. 53' }).optional(),
  fall_back: choice('Whether those with ranged weapons back away, where there is `room`', WHEN, {
    page: 'p. 52',
  }).optional(),
  heal_at: whole('Take an injection, or eat with boosted metabolism, at this many hit points or fewer; 0 is never', {
    page: 'p. 108',
  }).optional(),
  mutate: flag('Spend void points on mutations that help against these foes', { page: 'p. 38' }).optional(),
  steal_memories: choice('Whether a neon harpy steals memories in place of attacking', WHEN, {
    page: 'p. 94',
  }).optional(),
};

function planSide(
  written: SideOf<typeof SIDE, typeof TACTICS>,
  setup: Output<typeof SETUP>,
  given: Circumstances,
): SidePlan {
  const { name, tactics, effects } = written;
  const { desk, rules } = given;
  const path = ['sides', name, 'members'];
  const members = rollCall(written.members, defaultName, path, desk).flatMap((member) => {
    if (!setup.zero_g) refuseKeys(['anchored'], [...path, member.at], 'without zero_g: true', desk);
    return planMember(member, [...path, member.at], given);
  });
  const names = members.map((member) => member.name);
  const twice = names.find((each, at) => names.indexOf(each) !== at);
  if (twice !== undefined) desk.problem(path, `"${twice}" is also the name of a rolled character's follower`);
  if (members.every(({ absent }) => absent)) desk.problem(path, 'a side needs a member who is not absent');
  const mayRisk = rules.npc_risky || members.some(({ pc }) => pc);
  if (!mayRisk && tactics.risky === 'always' && desk.wrote(['sides', name, 'tactics', 'risky'])) {
    desk.warn(`Nobody on the side of ${name} makes risky attacks, unless rules.npc_risky is true.`);
  }
  if (tactics.fall_back === 'always' && setup.room === 0) {
    desk.warn('`fall_back: always` does nothing without `setup.room` to fall back into.');
  }
  return { name, tactics, members: members.map((it) => ({ ...it, effects: [...effects, ...it.effects] })) };
}

function planTrap({ trap, trigger }: Output<typeof SETUP>, desk: Desk): TrapPlan {
  if (trap === undefined) {
    refuseKeys(['trigger'], ['setup'], 'without a trap', desk);
    return {};
  }
  const obstacle = desk.entry(OBSTACLES, trap);
  const { damage, stuns, blinds, targets, blast } = obstacle;
  if ((damage ?? stuns ?? blinds) === undefined) desk.warn(`The ${trap} has no numbers that count in a fight.`);
  if (targets !== undefined && (blast || plainDice(damage ?? '') === undefined)) {
    desk.problem(['setup', 'trap'], `${trap} has \`targets\`, so it needs plain damage dice such as 3d3, and no blast`);
  }
  if (trap === 'echo-wire') refuseKeys(['trigger'], ['setup'], 'to an echo wire, which is its own trigger', desk);
  return { obstacle, trigger: trigger === undefined ? undefined : desk.entry(TRIGGERS, trigger) };
}

function warnIfHarmless(own: SidePlan, foes: SidePlan, desk: Desk): void {
  const attackers = own.members.filter(({ cover, absent }) => cover !== 'full' && !absent);
  if (attackers.length === 0) desk.warn(`Everyone on the side of ${own.name} is in full cover, and cannot attack.`);
  else if (foes.members.some(({ special }) => special === 'swarm')) {
    if (attackers.some(({ weapon }) => weapon && burns(weapon))) return;
    desk.warn(`Only fire and explosives hurt a swarm, and the side of ${own.name} has neither.`);
  }
}

function isEventful(
  { distance, room, vacuum }: Output<typeof SETUP>,
  sides: SidePlan[],
  { obstacle }: TrapPlan,
): boolean {
  const isUnusual = ({ special, mutations, injections, cover, load }: MemberPlan): boolean =>
    !['none', 'ambush'].includes(special) ||
    mutations.length + injections > 0 ||
    cover !== 'none' ||
    load !== undefined;
  return (
    distance + room > 0 ||
    vacuum ||
    obstacle?.blinds !== undefined ||
    sides.some(({ members }) => members.some(isUnusual))
  );
}

export const combat = defineFight({
  about: 'People and creatures fight until one side has nobody standing.',
  rules: RULES,
  setup: SETUP,
  side: SIDE,
  tactics: TACTICS,
  events: [EVENTS],
  starter: {
    sides: {
      crew: {
        members: [
          { name: 'Niko', tec: 1, hp: 4, weapon: 'pistol' },
          { name: 'Bowie', bdy: 2, hp: 7, weapon: 'shotgun' },
        ],
      },
      gang: { members: [{ npc: 'the-gang', count: 2 }] },
    },
  },
  resolve({ rules, setup, sides: written }, desk): CombatPlan {
    const sides = written.map((each) => planSide(each, setup, { rules, vacuum: setup.vacuum, desk }));
    for (const own of [0, 1]) warnIfHarmless(sides[own], sides[1 - own], desk);
    const trap = planTrap(setup, desk);
    const first = sides.findIndex(({ name }) => name === setup.first);
    return { rules, setup, sides, first, eventful: isEventful(setup, sides, trap), ...trap };
  },
});
