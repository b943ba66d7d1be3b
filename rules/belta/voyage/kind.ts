import { LIMITS } from '../../../sim/index.ts';
import { defineCasting, defineTask } from '../../shared/game.ts';
import { choice, flag, whole } from '../../shared/keys.ts';
import { refuseKeys } from '../../shared/members.ts';
import type { CrewPlan } from '../adventure/party.ts';
import { outfit, SHIP_KEYS } from '../ships/outfit.ts';
import { tank } from '../ships/rules.ts';
import { VOYAGE_EVENTS } from './events.ts';
import type { VoyagePlan } from './model.ts';
import { VOYAGE_RULES } from './rules.ts';

/** What a ship brings to every voyage. */
export const TRAVEL_KEYS = {
  captains: whole('Captains, who each enlarge the tank', { max: LIMITS.members, page: 'l. 17' }).default(1),
  fuel: whole('Fuel at the start; a full tank unless given', { page: 'l. 17' }).optional(),
  navigator: flag('Someone awake is competent, which halves the time', { page: 'l. 79' }).default(true),
  engine: choice('A complex engine halves the time', ['basic', 'complex'], { page: 'l. 79' }).default('basic'),
  powered_upgrades: whole('How many of its upgrades draw energy, which the book leaves open', {
    max: 20,
    page: 'l. 85',
  }).default(0),
};

const people = (about: string, page: string) => whole(about, { max: LIMITS.members, page, primary: true });

const scene = defineCasting({
  keys: {},
  cast({ traveller, aboard }: CrewPlan, encounter, desk) {
    refuseKeys(['fuel'], ['setup'], 'here: the party brings its fuel', desk);
    const { awake, asleep } = (encounter as { setup?: { awake?: number; asleep?: number } }).setup ?? {};
    const sleepers = asleep ?? Math.max(0, aboard - (awake ?? aboard));
    return { setup: { ...traveller, asleep: sleepers, awake: Math.max(0, aboard - sleepers) } };
  },
});

export const voyage = defineTask({
  about: 'A trip through LuxSpace: its days, its fuel and what the ship meets.',
  rules: VOYAGE_RULES,
  setup: {
    units: whole('The distance, in units', { max: 1000, page: 'l. 80', primary: true }).default(1),
    ship: SHIP_KEYS.ship,
    pilot: SHIP_KEYS.pilot,
    upgrades: SHIP_KEYS.upgrades,
    ...TRAVEL_KEYS,
    awake: people('People who stay awake', 'l. 83').default(1),
    asleep: people('People in DeepSleep, who need its quarters', 'l. 84').default(0),
    fine_tuned: flag('A basic engine is tuned for this trip, halving the time', { page: 'l. 79' }).default(false),
    impulse_trips: whole('Trips between planets, paid for first', { page: 'l. 82' }).default(0),
  },
  tactics: {},
  events: [VOYAGE_EVENTS],
  starter: { setup: { ship: 'pilot-build', units: 2, awake: 3 } },
  scene,

  resolve({ rules, setup }, desk): VoyagePlan {
    const { awake, asleep } = setup;
    const ship = outfit('The ship', setup, awake, desk);
    const capacity = tank(ship.pilot, setup.captains, rules);
    const fuel = setup.fuel ?? capacity;
    if (asleep > ship.sleepers) {
      const advice = 'add deepsleep-quarters to its upgrades';
      desk.problem(['setup', 'asleep'], `the ship can keep ${ship.sleepers} asleep, not ${asleep}; ${advice}`);
    }
    if (fuel > capacity) desk.warn(`The ship sets out with ${fuel} fuel, though its tank holds ${capacity}.`);

    const speedUps = [setup.engine === 'complex' || setup.fine_tuned, ship.luxnav, setup.navigator && awake > 0];
    const asPerson = awake > 0 ? rules.awake_burn : rules.asleep_burn;
    const engine = rules.engine_fuel === 'flat' ? rules.engine_burn : asPerson;
    const powered = setup.powered_upgrades * rules.upgrade_burn;
    const [eachUnit, once] = rules.upgrade_fuel === 'per-unit' ? [powered, 0] : [0, powered];
    return {
      rules,
      units: setup.units,
      fuel,
      fuelFirst: setup.impulse_trips * rules.impulse_burn + once,
      unitFuel: awake * rules.awake_burn + asleep * rules.asleep_burn + engine + eachUnit,
      unitDays: Math.ceil(rules.unit_days / rules.speed_up ** speedUps.filter(Boolean).length),
      tableRoll: awake === 0 || ship.luxnav ? rules.asleep_table_roll : rules.awake_table_roll,
      tide: ship.luxnav && rules.luxnav_prevents_lost ? 'nothing' : rules.lost,
      effects: [...ship.effects, ...setup.effects],
    };
  },
});
