import { type Events, settable, type Value } from '../../../../sim/index.ts';
import { TARGETING } from '../../../shared/targeting.ts';
import { ATTACK_TYPES } from '../attack-types.ts';
import type { Fighter } from './fighter.ts';
import type { Habits } from './habits.ts';
import { COVERS, PASSING, PERILS, SPLITTING, WHEN } from './plan.ts';

const type = { about: 'The type of attack', type: ATTACK_TYPES };
const peril = { about: 'What the check is against', type: PERILS };
const edge = { name: 'edge', about: 'Further reasons for advantage or, below 0, for disadvantage' };
const risky = { about: 'The attack is risky', type: 'flag' } as const;

const events = {
  'turn-start': { about: "The member's turn begins", alone: true },
  'before-attack': { about: 'The member is about to roll an attack', inHand: edge, details: { type } },
  'after-attack': {
    about: 'The member has rolled an attack',
    inHand: { name: 'roll', about: 'The roll with the ability added' },
    details: { natural: { about: 'The roll alone' }, type, risky },
  },
  attacked: {
    about: 'An attack has been rolled against the member',
    inHand: { name: 'dr', about: 'The defense rating, armor included' },
    details: { roll: { about: "The attacker's total" }, type },
  },
  hit: {
    about: 'The member hits',
    inHand: { name: 'damage', about: 'The damage rolled', min: 0 },
    details: { critical: { about: 'The hit is critical', type: 'flag' }, type, risky },
  },
  miss: { about: 'The member misses', details: { natural: { about: 'The roll alone' }, type, risky } },
  wounded: {
    about: 'The member is about to lose hit points; in a trap, `enemy` is the member too',
    inHand: { name: 'damage', about: 'The damage to be taken', min: 0 },
  },
  'going-down': { about: 'The member is at 0 hit points; setting `self.hp` keeps them standing' },
  'before-check': { about: 'The member is about to roll a check', alone: true, inHand: edge, details: { peril } },
  'after-check': {
    about: 'The member has rolled a check',
    alone: true,
    inHand: { name: 'roll', about: 'The roll with the ability added' },
    details: { peril },
  },
  morale: {
    about: "The member's morale has been rolled",
    alone: true,
    inHand: { name: 'roll', about: 'The roll, which must not be over ML' },
  },
  reload: { about: 'The member reloads', alone: true },
  corrupted: { about: 'The void corrupts the member', alone: true },
} satisfies Events['events'];

function tactic(...[field, about, info]: Parameters<typeof settable<Habits>>): Value<Fighter> {
  const value = settable<Habits>(field, about, info);
  const set = ({ habits }: Fighter, to: number): void => {
    value.set?.(habits, to);
    habits.settle();
  };
  return { ...value, get: ({ habits }) => value.get(habits), set };
}

export type CombatEvents = Events<Fighter, keyof typeof events>;

export const EVENTS: CombatEvents = {
  events,
  values: {
    void_points: settable<Fighter>('voidPoints', 'Void points held', { min: 0, max: 20 }),
    hp: settable<Fighter>('hp', 'Hit points left; only damage puts a member down', { min: 1 }),
    max_hp: { about: 'Maximum hit points', get: (self) => self.maxHp },
    bdy: settable<Fighter>('bdy', 'Body'),
    dex: settable<Fighter>('dex', 'Dexterity; changing it leaves DR as it is'),
    svy: settable<Fighter>('svy', 'Savvy'),
    tec: settable<Fighter>('tec', 'Tech'),
    dr: settable<Fighter>('dr', 'Defense rating before armor'),
    cover: settable<Fighter>('cover', 'Cover', { type: COVERS }),
    shots: settable<Fighter>('shots', 'Uses left in the weapon', { min: 0 }),
    weapon_condition: settable<Fighter>('condition', "The weapon's condition", { min: 0 }),
    lost_turns: settable<Fighter>('lostTurns', 'Turns that the member is about to lose', { min: 0 }),
    heightened_pain: settable<Fighter>('heightenedPain', 'Has corruption 11', { type: 'flag' }),
    pc: { about: 'Is a player character', type: 'flag', get: (self) => self.pc },
    leader: { about: 'Is a leader', type: 'flag', get: (self) => self.leader },
    standing: { about: 'Is still in the fight', type: 'flag', get: (self) => self.standing },
    side_standing: { about: 'Members of the side still in the fight', get: (self) => self.team.standing },
    'tactics.target': tactic('target', 'Whom to attack', { type: TARGETING }),
    'tactics.risky': tactic('risky', 'Whether attacks are risky', { type: WHEN }),
    'tactics.pass': tactic('pass', 'Who gets the turn', { type: PASSING }),
    'tactics.spend_void_at': tactic('spendVoidAt', 'Spends a void point when holding this many', { min: 0 }),
    'tactics.void_for_death': tactic('voidForDeath', 'Spends a void point on a death check', { type: 'flag' }),
    'tactics.split': tactic('split', 'How damage dice are divided', { type: SPLITTING }),
    'tactics.reload_at': tactic('reloadAt', 'Reloads with this many uses left', { min: 0 }),
    'tactics.duck': tactic('duck', 'Takes full cover while not attacking', { type: 'flag' }),
    'tactics.fall_back': tactic('fallBack', 'Backs away with a ranged weapon', { type: WHEN }),
    'tactics.heal_at': tactic('healAt', 'Heals at this many hit points', { min: 0 }),
    'tactics.mutate': tactic('mutate', 'Spends void points on mutations', { type: 'flag' }),
    'tactics.steal_memories': tactic('stealMemories', 'Steals memories in place of attacking', { type: WHEN }),
  },
};
