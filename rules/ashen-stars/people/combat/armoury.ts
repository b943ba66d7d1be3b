import { defineCatalogue } from '../../../shared/catalogue.ts';
import { choice, effects, flag, whole } from '../../../shared/keys.ts';
import { COMBAT_EVENTS } from './events.ts';

const MODIFIER = { min: -100, page: 'p. 72' };

export const WEAPONS = defineCatalogue({
  key: 'weapons',
  noun: 'weapon',
  about: 'What people Scuffle with.',
  keys: {
    damage: whole('Added to the damage roll; a baton adds `baton_damage` too', MODIFIER).default(0),
    sort: choice('What other rules take it for', ['unarmed', 'baton', 'other'], { page: 'p. 72' }).default('other'),
    fritz: flag('Whether its first hit knocks out a deflector', { page: 'p. 142' }).default(false),
    disruption: flag('Whether its hits are non-lethal disruption', { page: 'p. 204' }).default(false),
    effects: effects(COMBAT_EVENTS),
  },
  entries: {
    fist: { damage: -1, sort: 'unarmed' },
    knife: {},
    baton: { sort: 'baton' },
    'fritz-baton': { sort: 'baton', fritz: true },
    sword: { damage: 1 },
    electrode: { disruption: true },
  },
  groups: { all: ['fist', 'knife', 'baton', 'fritz-baton', 'sword'] },
});

export const GUNS = defineCatalogue({
  key: 'guns',
  noun: 'gun',
  about: 'What people and creatures shoot with.',
  keys: {
    damage: whole('Added to the damage roll; a disruptor adds `disruptor_damage` too', MODIFIER).default(0),
    disruption: flag('Whether it fires disruption energy', { page: 'p. 76' }).default(false),
    settings: choice('The settings that a disruptor has', ['both', 'nld', 'lethal'], { page: 'p. 143' }).default(
      'both',
    ),
    range: whole('How far it reaches, in metres; 0 for no gun at all', { page: 'p. 77' }).default(25),
    effects: effects(COMBAT_EVENTS),
  },
  entries: {
    'disruption-pistol': { disruption: true },
    'disruption-rifle': { disruption: true, range: 150 },
    'ancient-firearm': { damage: 1 },
    'lethal-pistol': { disruption: true, settings: 'lethal' },
    'nld-beam': { disruption: true, settings: 'nld' },
    'nld-rifle': { disruption: true, settings: 'nld', range: 150 },
    'kinetic-firearm': {},
    'acid-globule': { damage: 2 },
    none: { range: 0 },
  },
  groups: { all: ['disruption-pistol', 'disruption-rifle', 'ancient-firearm'] },
});
