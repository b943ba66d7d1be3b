import { defineCatalogue } from '../../shared/catalogue.ts';
import { effects, flag, whole } from '../../shared/keys.ts';
import { EVENTS } from './combat/events.ts';

const page = 'p. 123';
const against = (attacks: string) => whole(`DR bonus against ${attacks}`, { min: -20, max: 20, page }).default(0);

export const ARMORS = defineCatalogue({
  key: 'armors',
  noun: 'armor',
  about: 'Armor, the riot shield and EVA suits.',
  keys: {
    melee: against('melee attacks'),
    thrown: against('thrown weapons'),
    pistol: against('pistols'),
    shotgun: against('shotguns'),
    rifle: against('rifles'),
    heavy: against('chain guns'),
    explosive: against('explosives'),
    fire: against('fire'),
    shield: flag('Takes both hands: full cover for the bearer, and partial cover for the next in the list', {
      page: 'p. 53',
    }).default(false),
    eva: flag('Holds air in a vacuum', { page: 'p. 46' }).default(false),
    slots: whole('Item slots that it takes', { page }).default(0),
    cost: whole('Price in holos, where the armor table gives one', { page }).optional(),
    effects: effects(EVENTS),
  },
  entries: {
    none: { cost: 0 },
    'stab-proof': { melee: 1, thrown: 1, slots: 2, cost: 100 },
    'flak-jacket': { pistol: 2, shotgun: 2, explosive: 2, slots: 3, cost: 250 },
    bulletproof: { thrown: 2, pistol: 2, shotgun: 2, rifle: 2, heavy: 2, slots: 4, cost: 800 },
    'riot-shield': { shield: true, slots: 4, cost: 400 },
    'light-eva': { eva: true, slots: 3 },
    'heavy-eva': { melee: 2, eva: true, slots: 5 },
  },
  groups: { all: ['none', 'stab-proof', 'flak-jacket', 'bulletproof'], suits: ['light-eva', 'heavy-eva'] },
  prices: ['cost', 'slots'],
});
