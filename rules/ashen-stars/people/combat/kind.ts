import { inWords } from '../../../../sim/index.ts';
import { type Desk, defineFight, type SideOf } from '../../../shared/game.ts';
import { refuseKeys, rollCall } from '../../../shared/members.ts';
import { COMBAT_EVENTS } from './events.ts';
import { EXPOSURES } from './exposures.ts';
import { COMBAT_SETUP, COMBAT_SIDE, COMBAT_TACTICS, type Member } from './keys.ts';
import { Muster } from './muster.ts';
import type { CombatPlan, TeamPlan } from './plan.ts';
import { COMBAT_RULES, type CombatRules } from './rules.ts';

export const combat = defineFight({
  about: 'A fight between people and creatures, with Scuffling and Shooting.',
  rules: COMBAT_RULES,
  setup: COMBAT_SETUP,
  side: COMBAT_SIDE,
  tactics: COMBAT_TACTICS,
  events: [COMBAT_EVENTS],
  starter: {
    sides: {
      lasers: {
        members: [
          { name: 'Maggie', health: 10, shooting: 8, poppers: 1 },
          { name: 'Titus', athletics: 6, scuffling: 6, shooting: 4 },
        ],
      },
      pirates: { members: [{ npc: 'pirate-crew', count: 3 }] },
    },
  },

  resolve({ rules, setup, sides }, desk): CombatPlan {
    if (setup.surprise !== undefined) refuseKeys(['ambush'], ['setup'], 'when a side already has surprise', desk);
    if (setup.point_blank && setup.range > 0) refuseKeys(['range'], ['setup'], 'at point blank', desk);
    const seatOf = (name: string | undefined): number => sides.findIndex((side) => side.name === name);
    return {
      rules,
      sides: sides.map((side) => teamOf(side, rules, desk)),
      surprise: seatOf(setup.surprise),
      ambush: seatOf(setup.ambush),
      aggressor: seatOf(setup.aggressor),
      pointBlank: setup.point_blank,
      range: setup.range,
      maxRounds: setup.max_rounds,
    };
  },
});

function teamOf(side: SideOf<typeof COMBAT_SIDE, typeof COMBAT_TACTICS>, rules: CombatRules, desk: Desk): TeamPlan {
  const path = ['sides', side.name];
  const muster = new Muster(rules, desk);
  const forms = side.members.map((member, at) => muster.formsOf(member, [...path, 'members', at]));
  const nameOf = ({ npc = 'fighter' }: Member): string => inWords(npc).replace(/^./, (first) => first.toUpperCase());
  const members = rollCall(side.members, nameOf, [...path, 'members'], desk).map((member) => {
    const exposure = member.exposure ?? side.exposure;
    return {
      name: member.name,
      forms: forms[member.at],
      exposure: exposure === undefined ? undefined : desk.entry(EXPOSURES, exposure),
      effects: [...forms[member.at][0].effects, ...side.effects, ...member.effects],
    };
  });
  if (!members.some(({ exposure }) => exposure)) refuseKeys(['avoid_difficulty'], path, 'without an exposure', desk);
  return {
    name: side.name,
    members,
    cover: { exposed: rules.exposed_modifier, partial: 0, full: rules.full_cover_modifier }[side.cover],
    blast: { bunched: rules.blast_bunched, near: rules.blast_near, scattered: -1 }[side.spread],
    avoidDifficulty: side.avoid_difficulty,
    tactics: side.tactics,
  };
}
