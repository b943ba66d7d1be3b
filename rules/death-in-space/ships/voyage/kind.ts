import { inWords } from '../../../../sim/index.ts';
import { type Desk, defineTask } from '../../../shared/game.ts';
import { choice, flag, type Output, roll, whole } from '../../../shared/keys.ts';
import { refuseKeys } from '../../../shared/members.ts';
import { ability, CHECK_RULES, WEAR_RULES } from '../../check-rules.ts';
import { buildHub, FUEL_RULES, HOLOS, HUB_KEYS, type Hub, MANEUVER_RULES } from '../hub.ts';
import { EVENTS } from './events.ts';
import { JOURNEYS, type VoyagePlan } from './plan.ts';
import { TABLE_RULES, ZONES } from './tables.ts';

const page = 'p. 48';
const launchFuel = (gravity: string, fuel: number) =>
  whole(`Fuel to launch from ${gravity} gravity`, { page }).default(fuel);

export const RULES = {
  ...CHECK_RULES,
  ...WEAR_RULES,
  ...MANEUVER_RULES,
  ...FUEL_RULES,
  low_launch_fuel: launchFuel('low', 1),
  average_launch_fuel: launchFuel('average', 2),
  high_launch_fuel: launchFuel('high', 3),
  system_fuel: whole('Fuel for a trip between systems', { page: 'inside cover' }).default(2),
  galaxy_fuel: whole('Fuel for a trip between galaxies', { page: 'inside cover' }).default(10),
  near_to_rim: whole('Weeks from the near zone to the outer rim; the way back is in `outer_rim_weeks`', {
    page: 'p. 68',
    why: 'The table gives 6 weeks outward and 5 back.',
  }).default(6),
  weeks_per_fuel: whole('Weeks saved by each unit of fuel burnt', { min: 1, page: 'p. 68', primary: true }).default(1),
  min_weeks: whole('Burning fuel cannot cut a trip below this many weeks', {
    page: 'p. 68',
    why: 'The book sets no limit.',
  }).default(1),
  fast_engine_speed: whole('How many times as fast a fast engine is', { min: 1, max: 100, page: 'p. 68' }).default(2),
  complications: choice('How often to roll for a complication', ['per-trip', 'per-week'], {
    page,
    why: 'The book does not say.',
    primary: true,
  }).default('per-trip'),
  complication_die: roll('The roll for a complication; results past its table count as the nearest row', {
    page,
  }).default('1d6'),
  complication_condition: whole('Condition lost to a complication that costs any', { page }).default(1),
  encounter_die: roll('The roll for the type of encounter; results past its table count as the nearest row', {
    page: 'p. 100',
  }).default('1d10'),
  malfunction_die: roll('The roll for a cryopod or bridging malfunction', { page: 'p. 49' }).default('1d6'),
  dead_space_die: roll('The roll for the time that a bridger loses in dead space', {
    page: 'p. 49',
  }).default('1d4'),
  ...TABLE_RULES,
};

export const SETUP = {
  ...HUB_KEYS,
  journey: choice('How far each trip goes', JOURNEYS, { page }).default('within-system'),
  from: choice('The zone where it starts', ZONES, { page: 'p. 68', primary: true }).default('habitable'),
  to: choice('The zone that it makes for', ZONES, { page: 'p. 68', primary: true }).default('habitable'),
  weeks: roll(
    "Weeks for a trip, in place of the zones' table; cryosleep needs it, as the book gives no times",
  ).optional(),
  by: choice('How a long distance is crossed', ['cryosleep', 'bridging'], { page }).default('cryosleep'),
  trips: whole('Trips, one way each, back and forth', { min: 1, max: 1000, primary: true }).default(1),
  launch: choice('The gravity that each trip launches from', ['none', 'low', 'average', 'high'], { page }).default(
    'none',
  ),
  maneuvers: whole('Risky maneuvers on each trip', { max: 100, page }).default(0),
  svy: ability("The pilot's SVY, for risky maneuvers"),
  refuel: flag('Fill the tank between trips, and in an adventure also before the first').default(false),
  holos: HOLOS,
};

export const TACTICS = {
  burn: whole('The most fuel to burn on a trip to save weeks', { page: 'p. 68', primary: true }).optional(),
  reserve: whole('Fuel that is never burnt to save weeks', { page: 'p. 68' }).optional(),
};

type Setup = Output<typeof SETUP>;
type Rules = Output<typeof RULES>;

function weeksBetween(from: Setup['from'], to: Setup['to'], rules: Rules): string {
  if (from === 'near' && to === 'outer-rim') return String(rules.near_to_rim);
  const zones = [ZONES.indexOf(from), ZONES.indexOf(to)];
  const { near_weeks, close_weeks, habitable_weeks, far_weeks, remote_weeks, outer_rim_weeks } = rules;
  const table = [near_weeks, close_weeks, habitable_weeks, far_weeks, remote_weeks, outer_rim_weeks];
  return table[Math.max(...zones)][Math.min(...zones)];
}

function planWeeks({ journey, weeks, by, from, to }: Setup, rules: Rules, desk: Desk): string[] {
  const refuse = (keys: string[], reason: string): void => refuseKeys(keys, ['setup'], reason, desk);
  if (journey === 'within-system') {
    refuse(['by'], 'within a system');
    if (weeks === undefined) return [weeksBetween(from, to, rules), weeksBetween(to, from, rules)];
  } else if (weeks === undefined && by === 'cryosleep') {
    desk.problem(['setup', 'journey'], 'the book gives no time for this journey; add `weeks`, such as weeks: 2d6*52');
  }
  refuse(['from', 'to'], "where the zones' table is not used");
  return [weeks ?? '0', weeks ?? '0'];
}

/** Long distances are free under sail, and halved by galactic navigation (p. 116). */
function departureFuel({ journey, launch }: Setup, { engine, modules }: Hub, rules: Rules): number {
  const launching = launch === 'none' ? 0 : rules[`${launch}_launch_fuel`];
  if (journey === 'within-system' || engine.speed === 'sail') return launching;
  const divisor = Math.max(1, ...modules.map(({ fuel_divisor }) => fuel_divisor));
  return launching + Math.ceil((journey === 'between-systems' ? rules.system_fuel : rules.galaxy_fuel) / divisor);
}

export const voyage = defineTask({
  about: 'A spacecraft makes trips on the fuel and condition that it has.',
  rules: RULES,
  setup: SETUP,
  tactics: TACTICS,
  events: [EVENTS],
  starter: { setup: { ship: 'starting-spacecraft', from: 'habitable', to: 'far', trips: 4, launch: 'low' } },
  resolve({ rules, setup }, desk): VoyagePlan {
    const hub = buildHub(setup, ['setup'], desk);
    const isLocal = setup.journey === 'within-system';
    if (hub.isStation) desk.problem(['setup', 'ship'], 'a station cannot travel');
    if (isLocal && hub.engine.speed === 'sail') desk.assume('A sail takes as long as a slow engine.');
    if (!setup.refuel) refuseKeys(['holos'], ['setup'], 'without refuel: true', desk);
    if (!isLocal && (setup.tactics.burn ?? setup.tactics.reserve) !== undefined) {
      desk.problem(['setup', 'tactics'], 'burn and reserve do not apply outside a system, where fuel saves no time');
    }
    return {
      rules,
      setup,
      name: inWords(hub.frame.id),
      condition: hub.condition,
      fuel: hub.fuel,
      tank: hub.tank,
      departureFuel: departureFuel(setup, hub, rules),
      weeks: planWeeks(setup, rules, desk),
      speed: isLocal && hub.engine.speed === 'fast' ? rules.fast_engine_speed : 1,
    };
  },
});
