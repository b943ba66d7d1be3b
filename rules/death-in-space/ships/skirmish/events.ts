import { type Events, settable, type Value } from '../../../../sim/index.ts';
import { DISTANCES, FULL_FRAME } from '../terms.ts';
import type { CrewMember } from './crew-member.ts';
import type { Ship } from './ship.ts';
import type { Tactics } from './tactics.ts';
import { ACTIONS, BONUS_ROLLS, PILOT_ORDERS, RISKS } from './terms.ts';

/** A value of something that the actor leads to. */
function through<Actor, Part>(part: (actor: Actor) => Part, value: Value<Part>): Value<Actor> {
  return { ...value, get: (actor) => value.get(part(actor)), set: (actor, to) => value.set?.(part(actor), to) };
}

const tactic = (value: Value<Tactics>): Value<Ship> => through((ship) => ship.tactics, value);

/** A value on which it hangs whether the ship is still in the fight. */
function vital(value: Value<Ship>): Value<Ship> {
  const set = (ship: Ship, to: number): void => {
    value.set?.(ship, to);
    ship.settle();
  };
  return { ...value, set };
}

const SHIP_VALUES: Record<string, Value<Ship>> = {
  frame: vital(settable('frame', "The ship's frame integrity, in percent", { min: 0, max: FULL_FRAME })),
  condition: vital(settable('condition', "The ship's condition", { min: 0 })),
  fuel: vital(settable('fuel', 'Fuel left', { min: 0 })),
  dr: settable('dr', "The ship's defense rating"),
  lost_turns: settable('lostTurns', 'Turns that the ship is going to lose', { min: 0 }),
  distance: through((ship) => ship.space, settable('distance', 'How far apart the ships are', { type: DISTANCES })),
  'tactics.range': tactic(settable('range', 'The distance to steer toward', { type: DISTANCES })),
  'tactics.risky': tactic(settable('risky', 'Whether to try risky maneuvers', { type: RISKS })),
  'tactics.flee_at': tactic(settable('fleeAt', 'The frame at which to flee', { min: -1 })),
  'tactics.spend_void_at': tactic(settable('spendVoidAt', 'The void points at which to spend one', { min: -1 })),
  'tactics.pilot_acts': tactic(settable('pilotActs', 'When in the turn the pilot acts', { type: PILOT_ORDERS })),
  'tactics.ai_bonus': tactic(settable('aiBonus', "Which roll gets the AI's bonus", { type: BONUS_ROLLS })),
};

export type ShipEvents = Events<Ship, 'ship-turn' | 'frame-damaged' | 'disaster' | 'broken'>;
export type CrewEvents = Events<CrewMember, 'before-crew-roll' | 'after-crew-roll' | 'gun-hit'>;

export const SHIP_EVENTS: ShipEvents = {
  values: SHIP_VALUES,
  events: {
    'ship-turn': { about: "The ship's turn begins, even one that it loses" },
    'frame-damaged': {
      about: 'The ship is about to take frame damage, from any source',
      inHand: { name: 'damage', about: 'The frame damage', min: 0 },
    },
    disaster: {
      about: 'The ship has rolled for a disaster',
      inHand: { name: 'result', about: "The disaster's row in the book's table", min: 1, max: 11 },
    },
    broken: { about: 'Damage has taken its frame or condition to 0; raising them again saves the ship' },
  },
};

const action = { about: 'What the roll is for', type: ACTIONS };

/** A crew member's values include their ship's. Their `enemy` is the first of the other crew. */
export const CREW_EVENTS: CrewEvents = {
  values: {
    svy: settable<CrewMember>('svy', 'Savvy'),
    tec: settable<CrewMember>('tec', 'Tech'),
    dex: settable<CrewMember>('dex', 'Dexterity'),
    bdy: settable<CrewMember>('bdy', 'Body'),
    void_points: settable<CrewMember>('voidPoints', 'Void points held', { min: 0 }),
    ...Object.fromEntries(
      Object.entries(SHIP_VALUES).map(([name, value]) => [name, through((member: CrewMember) => member.ship, value)]),
    ),
  },
  events: {
    'before-crew-roll': {
      about: 'A crew member is about to roll',
      inHand: { name: 'bonus', about: 'What is added to the die' },
      details: { action },
    },
    'after-crew-roll': {
      about: 'A crew member has rolled',
      inHand: { name: 'roll', about: 'The natural roll' },
      details: { action },
    },
    'gun-hit': {
      about: "A crew member's gun hits",
      inHand: { name: 'damage', about: 'The frame damage rolled', min: 0 },
    },
  },
};
