import { defineCatalogue } from '../../shared/catalogue.ts';
import { choice, effects, flag, roll, whole } from '../../shared/keys.ts';
import { ATTACK_TYPES } from './attack-types.ts';
import { EVENTS } from './combat/events.ts';

const page = 'p. 122';

const entries = {
  throwing: { damage: '1d4', type: 'thrown', condition: 1, slots: 1, cost: 20 },
  melee: { damage: '1d4', type: 'melee', condition: 2, slots: 1, cost: 40 },
  pistol: { damage: '1d6', type: 'pistol', uses: 5, condition: 3, slots: 1, cost: 125 },
  shotgun: { damage: '2d4', type: 'shotgun', uses: 4, condition: 3, splits: true, slots: 2, cost: 250 },
  'compact-rifle': { damage: '1d8', type: 'rifle', uses: 10, condition: 3, slots: 2, cost: 300 },
  'raid-rifle': { damage: '1d10', type: 'rifle', uses: 10, condition: 3, slots: 3, cost: 400 },
  'marksman-barrel': { damage: '1d12', type: 'rifle', uses: 4, condition: 3, slots: 3, cost: 500 },
  'chain-gun': { damage: '3d6', type: 'heavy', uses: 4, condition: 4, splits: true, slots: 6, cost: 800 },
  grenade: { damage: '2d6', type: 'explosive', single_use: true, splits: true, slots: 1, cost: 50 },
  flamethrower: { damage: '3d6', type: 'fire', uses: 3, condition: 4, splits: true, slots: 5, cost: 700 },
} as const;

export const WEAPONS = defineCatalogue({
  key: 'weapons',
  noun: 'weapon',
  about: 'Personal weapons.',
  keys: {
    damage: roll('The damage of a hit; without it, that of bare hands', { page, primary: true }).optional(),
    type: choice('What armor sees; melee attacks use BDY and all others TEC', ATTACK_TYPES, {
      page: 'p. 123',
      primary: true,
    }).default('melee'),
    uses: whole('Attacks between reloads; 0 is no limit', { page }).default(0),
    single_use: flag('Each attack uses one up, and the next needs no reload', { page }).default(false),
    condition: whole('Maximum condition; 0 if it has none to lose', { max: 100, page }).default(0),
    splits: flag('Its damage dice can be divided among several targets', { page }).default(false),
    slots: whole('Item slots that it takes', { page }).default(0),
    cost: whole('Price in holos', { page }).default(0),
    effects: effects(EVENTS),
  },
  entries: { ...entries, unarmed: {} },
  groups: { all: Object.keys(entries) },
  prices: ['cost', 'slots'],
});
