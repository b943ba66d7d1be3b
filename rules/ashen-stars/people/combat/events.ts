import { type Events, type Hooks, settable, type Value } from '../../../../sim/index.ts';
import { BY_STYLE } from '../../../shared/tactics.ts';
import { TARGETING } from '../../../shared/targeting.ts';
import type { Fighter } from './fighter.ts';
import { WAYS } from './plan.ts';

export const ABILITIES = ['scuffling', 'shooting'] as const;
export const SETTINGS = ['nld', 'lethal'] as const;

const pool = (field: 'scuffling' | 'shooting' | 'athletics' | 'medic' | 'poppers' | 'grenades', about: string) =>
  settable<Fighter>(field, about, { min: 0 });

function edge(field: keyof Fighter['edge'], about: string): Value<Fighter> {
  return {
    about,
    get: (fighter) => fighter.edge[field],
    set: (fighter, value) => {
      fighter.edge[field] = value;
    },
  };
}

/** A tactic that is a number, or with `names` a choice, which can also be `by_style`. */
function order(field: keyof Fighter['orders'], about: string, names?: readonly string[]): Value<Fighter> {
  const unset = names ? names.length : BY_STYLE;
  return {
    about,
    ...(names ? { type: [...names, 'by_style'] } : { min: BY_STYLE }),
    get: ({ orders }) => (orders[field] === BY_STYLE ? unset : orders[field]),
    set: ({ orders }, value) => {
      orders[field] = value === unset ? BY_STYLE : value;
    },
  };
}

const WAY = { attack: { about: 'The sort of attack', type: WAYS } };
const DAMAGE = { name: 'damage', min: 0 };

type Moment =
  | 'own-turn'
  | 'before-strike'
  | 'after-strike'
  | 'deals-damage'
  | 'takes-damage'
  | 'is-nulled'
  | 'consciousness-roll'
  | 'side-test'
  | 'goes-down';

export const COMBAT_EVENTS: Events<Fighter, Moment> = {
  values: {
    health: settable<Fighter>('health', 'Health; low enough, it drops or kills with no roll'),
    scuffling: pool('scuffling', 'Scuffling left'),
    shooting: pool('shooting', 'Shooting left'),
    athletics: pool('athletics', 'Athletics left'),
    medic: pool('medic', 'Medic left'),
    poppers: pool('poppers', 'Poppers worn'),
    grenades: pool('grenades', 'Grenades left'),
    nulled: settable<Fighter>('nulled', 'Whether they have taken a first NLD hit', { type: 'flag' }),
    lost_actions: settable<Fighter>('lostActions', 'Turns still to be lost', { min: 0 }),
    venom: settable<Fighter>('venom', 'Health lost at the end of every round', { min: 0 }),
    boost: edge('boost', 'Added to attack rolls'),
    threshold_bonus: edge('threshold', 'Added to Hit Threshold'),
    armor_bonus: edge('armor', 'Added to armour'),
    damage_bonus: edge('damage', 'Added to damage dealt'),
    standing: { about: 'How many of their side are in the fight', get: (fighter) => fighter.team.standing },
    'tactics.attack': order('attack', 'The ability to attack with', ABILITIES),
    'tactics.setting': order('setting', "The disruptor's setting", SETTINGS),
    'tactics.target': order('target', 'Whom to attack', TARGETING),
    'tactics.spend': order('spend', 'Points to spend on each attack; -1 leaves it to the style'),
    'tactics.strain': order('strain', 'Health to give up on a Consciousness roll; -1 leaves it to the style'),
  },
  events: {
    'own-turn': { about: "A fighter's turn begins", alone: true },
    'before-strike': {
      about: 'They are about to attack, and have not yet spent',
      inHand: { name: 'difficulty', about: 'The result needed to hit' },
      details: WAY,
    },
    'after-strike': {
      about: 'The die of their attack has been rolled',
      inHand: { name: 'roll', about: 'The die, before spends and boosts' },
      details: { ...WAY, spend: { about: 'The points spent' } },
    },
    'deals-damage': {
      about: 'They roll damage',
      inHand: { name: 'damage', about: 'The damage with its modifiers, before armour' },
      details: { ...WAY, margin: { about: 'How far the attack beat the Hit Threshold' } },
    },
    'takes-damage': {
      about: 'They are about to lose Health to an attack',
      inHand: { ...DAMAGE, about: 'The damage after armour' },
      details: WAY,
    },
    'is-nulled': { about: 'An NLD hit gets past their poppers' },
    'consciousness-roll': {
      about: 'They roll to stay conscious',
      alone: true,
      inHand: { name: 'roll', about: 'The die, before strain' },
    },
    'side-test': {
      about: 'They roll for an ambush, a dodge, a chase or a frenzy',
      alone: true,
      inHand: { name: 'roll', about: 'The die, before spends' },
      details: { difficulty: { about: 'The Difficulty' } },
    },
    'goes-down': { about: 'They drop out of the fight', alone: true },
  },
};

export type CombatHooks = Hooks<Events<Fighter, Moment>>;
