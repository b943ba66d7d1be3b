import { type Events, settable, type Value } from '../../../sim/index.ts';
import { BY_STYLE } from '../../shared/tactics.ts';
import type { Officer } from './officer.ts';
import type { Orders } from './orders.ts';
import type { Ship } from './ship.ts';
import { SPECS, specKey, TESTS } from './terms.ts';

const test = { about: 'What the test is for', type: TESTS };

export const OFFICER_EVENTS = {
  values: {
    health: {
      about: "The member's Health",
      get: (officer) => officer.health,
      set: (officer, health) => officer.setHealth(health),
    },
    athletics: {
      about: 'Athletics points left',
      min: 0,
      get: (officer) => officer.athletics.points,
      set: (officer, points) => {
        officer.athletics.points = points;
      },
    },
    pool: {
      about: "Points left in the post's ability",
      min: 0,
      get: (officer) => officer.main.points,
      set: (officer, points) => {
        officer.main.points = points;
      },
    },
    down: { about: 'Whether the member is down', type: 'flag', get: (officer) => officer.down },
  },
  events: {
    'before-test': {
      about: 'A member has spent on a test and is about to roll',
      alone: true,
      inHand: { name: 'difficulty', about: 'The Difficulty' },
      details: { test },
    },
    'after-test': {
      about: 'A member has rolled for a test or to stay conscious',
      alone: true,
      inHand: { name: 'roll', about: 'The roll, before spends' },
      details: { test },
    },
    damaged: {
      about: 'A member is about to take damage',
      alone: true,
      inHand: { name: 'damage', about: 'The damage rolled', min: 0 },
    },
    down: { about: 'A member goes down', alone: true },
  },
} satisfies Events<Officer>;

type NumberField<Of> = { [Key in keyof Of]: Of[Key] extends number ? Key : never }[keyof Of];

/** A decision that effects can make, held in a field of one of the actor's parts. */
export function tactic<Actor, Part>(
  partOf: (actor: Actor) => Part,
  field: NumberField<Part>,
  about: string,
  type?: readonly string[],
): Value<Actor> {
  const fields = (actor: Actor) => partOf(actor) as Record<NumberField<Part>, number>;
  return {
    about: type ? about : `${about}; -1 leaves it to the style`,
    type,
    min: BY_STYLE,
    get: (actor) => fields(actor)[field],
    set: (actor, value) => {
      fields(actor)[field] = value;
    },
  };
}

const order = (field: NumberField<Orders>, about: string) => tactic((ship: Ship) => ship.orders, field, about);

const specValue = (spec: number): Value<Ship> => ({
  about: `${specKey(SPECS[spec])}, as it stands`,
  get: (ship) => ship.specs[spec],
  set: (ship, value) => ship.setSpec(spec, value),
});

/** What effects can see of a ship in a skirmish and in a hazard alike. */
export const SHIP_VALUES: Record<string, Value<Ship>> = {
  output: settable<Ship>('output', 'Output left', { min: 0 }),
  ...Object.fromEntries(SPECS.map((spec, at) => [specKey(spec), specValue(at)])),
  degraded: { about: 'Points of damage on its specs', get: (ship) => ship.pointsDegraded() },
  standing: { about: 'Members still up', get: (ship) => ship.standing() },
  'tactics.spend': order('spend', "Points from the officer's pool"),
  'tactics.output_spend': order('outputSpend', 'What Output adds'),
  'tactics.athletics_spend': order('athleticsSpend', 'Athletics on a casualty test'),
  'tactics.strain': order('strain', 'Strain on a Consciousness roll'),
  'tactics.wrench_spend': order('wrenchSpend', 'Systems Repair on mending a spec'),
  'tactics.wrench_output': order('wrenchOutput', 'Output on mending a spec'),
  'tactics.biofuel': order('biofuel', 'Output that each Biofueler makes'),
};
