import { type Events, settable } from '../../../sim/index.ts';
import { BY_STYLE } from '../../shared/tactics.ts';
import { TARGETING } from '../../shared/targeting.ts';
import { BONUS_IN_HAND, BREAK_IN_HAND, TOTAL_IN_HAND } from '../rolls/rolls.ts';
import type { Fighter } from './fighter.ts';
import { PLACES, SEVERITIES } from './wounds.ts';

const WOUND = { inHand: { name: 'wound', about: 'How bad the wound is', type: SEVERITIES } };

const values: Events<Fighter>['values'] = {
  wounds: { about: 'Wounds that are neither healed nor permanent', get: ({ wounds }) => wounds.unhealed },
  wound_penalty: { about: 'What wounds take off a roll', get: ({ wounds }) => wounds.penalty },
  violence: settable<Fighter>('violence', 'Training in Violence'),
  medicine: settable<Fighter>('medicine', 'Training in Medicine'),
  armed: { about: 'Holds a weapon that is not broken', type: 'flag', get: ({ isArmed }) => isArmed },
  weapon_level: settable<Fighter>('weaponLevel', "The weapon's level"),
  failure_rate: settable<Fighter>('failureRate', "The weapon's failure rate", { min: 0 }),
  'tactics.target': settable<Fighter>('target', 'Whom to attack', { type: TARGETING }),
  'tactics.yield_at': settable<Fighter>('yieldAt', 'Yield on reaching this many wounds; -1 leaves it to the style', {
    min: BY_STYLE,
  }),
  'tactics.yield_on_critical': settable<Fighter>('yieldOnCritical', 'Yield on a critical wound', {
    type: ['no', 'yes'],
  }),
};

const care = {
  'before-medicine': { about: 'They are about to treat a wound; `enemy` is the patient', ...BONUS_IN_HAND },
  'after-medicine': { about: 'They have rolled Medicine; `enemy` is the patient', ...TOTAL_IN_HAND },
};

const events = {
  'start-of-turn': { about: 'Their turn begins, before they choose a target', alone: true },
  'before-violence': { about: 'They are about to roll Violence', ...BONUS_IN_HAND },
  'after-violence': { about: 'They have rolled Violence', ...TOTAL_IN_HAND },
  hit: { about: 'Their Violence roll wounds the enemy', ...WOUND },
  wounded: { about: 'They are about to take a wound', ...WOUND },
  'after-place-roll': {
    about: 'The place of their wound has been rolled',
    inHand: { name: 'place', about: 'Senses, body or limb, or chest, gut or head', type: PLACES },
  },
  yields: {
    about: 'They are about to give up',
    inHand: { name: 'yields', about: 'Whether they do', type: 'flag' as const },
  },
  'after-weapon-roll': { about: "Their weapon's d20 has been rolled", alone: true, ...BREAK_IN_HAND },
  ...care,
};

export const CARE_EVENTS: Events<Fighter, keyof typeof care> = { values, events: care };
export const COMBAT_EVENTS: Events<Fighter, keyof typeof events> = { values, events };
