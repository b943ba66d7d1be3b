import { type Events, settable, type Value } from '../../../sim/index.ts';
import { CONSOLES, MOST_DICE } from './console.ts';
import { MANOEUVRES } from './manoeuvres.ts';
import type { Ship } from './ship.ts';

const SOURCES = [...CONSOLES, 'ram'];
/** As a source of damage, after the consoles. */
export const RAMMING = CONSOLES.length;

const marksOn = (at: number): Value<Ship> => ({
  about: `Marks on the ${CONSOLES[at]} console`,
  min: 0,
  get: (ship) => ship.consoles[at].marks,
  set: (ship, marks) => {
    ship.consoles[at].marks = marks;
  },
});

const DICE = { name: 'dice', about: 'How many dice the console rolls', min: 0, max: MOST_DICE };
const DAMAGE = { name: 'damage', about: 'The damage', min: 0 };
const BY_CONSOLE = { console: { about: 'The console that attacks', type: CONSOLES } };
const BY_SOURCE = { source: { about: 'What does the damage', type: SOURCES } };

export const ATTACK_EVENTS = {
  'before-attack': { about: 'It is about to roll an attack', inHand: DICE, details: BY_CONSOLE },
  'after-attack': {
    about: 'It has rolled an attack',
    inHand: { name: 'roll', about: 'The total' },
    details: BY_CONSOLE,
  },
  hit: { about: 'Its attack or ram does damage', inHand: DAMAGE, details: BY_SOURCE },
};

export const DEFENCE_EVENTS = {
  'before-defence': { about: 'It is about to roll a defence', inHand: DICE, details: BY_CONSOLE },
  'after-defence': {
    about: 'It has made its defence',
    inHand: { name: 'roll', about: 'The total, hull included' },
    details: BY_CONSOLE,
  },
  damaged: { about: 'It is about to take damage', inHand: DAMAGE, details: BY_SOURCE },
};

export const VOLLEY_EVENTS: Events<Ship, keyof typeof ATTACK_EVENTS | keyof typeof DEFENCE_EVENTS> = {
  values: {
    hp: settable<Ship>('hp', 'Hit protection left', { min: 0 }),
    damage: { about: 'Hit protection lost in this fight', get: (ship) => ship.damage },
    hull_defence: settable<Ship>('hullDefence', 'What the hull adds to a defence'),
    ...Object.fromEntries(CONSOLES.map((name, at) => [`${name}_marks`, marksOn(at)])),
  },
  events: { ...ATTACK_EVENTS, ...DEFENCE_EVENTS },
};

const events = {
  'start-of-round': { about: 'A round begins, before initiative and manoeuvres' },
  'after-initiative': {
    about: 'Initiative has been rolled',
    inHand: { name: 'leads', about: 'Whether this ship leads', type: 'flag' as const },
  },
  manoeuvre: { about: 'It has declared a manoeuvre' },
  ...VOLLEY_EVENTS.events,
  'end-of-round': { about: 'A round ends with both ships flying' },
  wrecked: { about: 'It is at 0 hit protection; setting `self.hp` keeps it in the fight' },
};

export const SKIRMISH_EVENTS: Events<Ship, keyof typeof events> = {
  values: {
    ...VOLLEY_EVENTS.values,
    hull_value: settable<Ship>('hullValue', 'The hull value that it rams with', { min: 0 }),
    manoeuvre: { about: "This round's manoeuvre", type: MANOEUVRES, get: (ship) => ship.flying },
    last_manoeuvre: { about: "Last round's manoeuvre", type: MANOEUVRES, get: (ship) => ship.flown },
    'tactics.manoeuvre': settable<Ship>('orders', 'The manoeuvre to fly from now on', { type: MANOEUVRES }),
  },
  events,
};
