import { type Events, settable } from '../../../sim/index.ts';
import { DICE_IN_HAND, HITS_IN_HAND } from '../character.ts';
import type { Ship } from './ship.ts';

export const AUX_USES = ['none', 'agility', 'shields'] as const;
export const [NOWHERE, AGILITY, SHIELDS] = AUX_USES.keys();

type Stats = Omit<Ship, 'on'>;

const some = { min: 0 };
const dodge = { about: "The hits of the target's dodge" };
const damage = { name: 'damage', about: 'The damage, before shields', min: 0 };

export const SHIP_EVENTS = {
  values: {
    damage_points: settable<Stats>('hull', 'Damage points left', some),
    shields: settable<Stats>('shields', 'Shield points left', some),
    aux_energy: settable<Stats>('auxEnergy', 'Auxiliary energy left', some),
    pirate_dice: settable<Stats>('pirateDice', 'Pirate dice aboard', some),
    agility: settable<Stats>('agility', 'Dice added to a dodge'),
    pilot: settable<Stats>('pilot', "The pilot's profile, or a creature's", some),
    tech: settable<Stats>('tech', "The tech's profile", some),
    weapon_bonus: settable<Stats>('weaponBonus', 'Dice added to each shot'),
    damage_modifier: settable<Stats>('damageModifier', 'Damage for each hit above the dodge', some),
    count: { about: 'Creatures alive, or 1 for a ship', get: (ship: Stats) => ship.left },
    'tactics.aux': settable<Stats>('aux', 'Where auxiliary power goes', { type: AUX_USES }),
    'tactics.aux_max': settable<Stats>('auxMax', 'Units of auxiliary energy a turn', some),
    'tactics.spend': settable<Stats>('spend', 'Pirate dice a shot', some),
    'tactics.spend_dodge': settable<Stats>('spendDodge', 'Pirate dice a dodge', some),
    'tactics.spend_boarding': settable<Stats>('spendBoarding', 'Pirate dice a boarder', some),
    'tactics.heal_at': settable<Stats>('healAt', 'The toughness at which a boarder heals', some),
  },
  events: {
    'battle-start': { about: 'The battle begins, before quirks and initiative' },
    'after-quirk-test': { about: 'The quirk die is rolled', inHand: { name: 'face', about: 'The face rolled' } },
    'before-initiative': { about: 'The pilot gathers dice for initiative', inHand: DICE_IN_HAND },
    'after-initiative': { about: 'Initiative is rolled', inHand: HITS_IN_HAND },
    'turn-start': { about: 'Its turn to fire begins' },
    'under-fire': { about: "The enemy's turn begins, before power is diverted" },
    'before-diverting': { about: 'The tech gathers dice to divert power', inHand: DICE_IN_HAND },
    'after-diverting': { about: 'The tech has rolled', inHand: HITS_IN_HAND },
    'before-dodge': { about: 'The pilot gathers dice to dodge', inHand: DICE_IN_HAND },
    'after-dodge': { about: 'The dodge is rolled', inHand: HITS_IN_HAND },
    'before-shot': { about: 'A gunner gathers dice', inHand: DICE_IN_HAND, details: { dodge } },
    'after-shot': { about: 'A shot is rolled', inHand: HITS_IN_HAND, details: { dodge } },
    hit: { about: 'It hits the enemy', inHand: damage, details: { margin: { about: 'Hits above the dodge' } } },
    damaged: { about: 'It is hit', inHand: damage },
    'shields-down': { about: 'A hit takes its last shield point' },
    destroyed: { about: 'Its damage points reach 0' },
    'before-boarding': { about: 'A boarder gathers dice', inHand: DICE_IN_HAND },
    'after-boarding': { about: 'A boarder has rolled', inHand: HITS_IN_HAND },
  },
} satisfies Events<Stats>;
