import type { WrittenEffect } from '../../../../sim/index.ts';
import type { Desk, Path } from '../../../shared/game.ts';
import { refuseKeys } from '../../../shared/members.ts';
import { SHIPS, type ShipEntry } from '../catalogue.ts';
import { commission, type ShipPlan, specsOf } from '../commission.ts';
import { POSTS, SPECS, STRATCO } from '../terms.ts';
import { BOLT_ONS } from './bolt-on-catalogue.ts';
import type { Device } from './devices.ts';
import { GOALS, type Goal, isEngaging } from './goals.ts';
import type { Setup, Side } from './kind.ts';
import { goalPoints, type SkirmishRules } from './rules.ts';

/** One that comes from a bolt-on has that one's position among the side's. */
export interface ShipEffect extends WrittenEffect {
  readonly boltOn?: number;
}

export interface SidePlan extends ShipPlan {
  tactics: Side['tactics'];
  /** A position in `GOALS`. */
  goal: number;
  target: number;
  /** The target after changing goal to escape. */
  escapeTarget: number;
  devices: Device[];
  allies: number;
  /** Each escort's specs. */
  escorts: number[][];
  /** The toll test to avoid this ship, or 0. */
  escapeDifficulty: number;
  /** Positions in `SPECS`. */
  upgrades: number[];
  downgrades: number[];
  shuttleCraft: number;
  senseTrouble: number;
  systemsDesign: number;
  publicRelations: number;
}

export interface SkirmishPlan {
  rules: SkirmishRules;
  setup: Setup;
  /** The position of the side that has or tries for surprise, or -1. */
  surprise: number;
  sides: SidePlan[];
}

interface Scenario {
  rules: SkirmishRules;
  setup: Setup;
  sides: Side[];
}

export function planSkirmish(scenario: Scenario, desk: Desk): SkirmishPlan {
  const { rules, setup, sides } = scenario;
  const [first, second] = sides.map(pathOf);
  refuseKeys(['escorts'], first, 'to the first side; give it allies', desk);
  refuseKeys(['allies'], second, 'to the second side; give it escorts', desk);
  refuseKeys(['public_relations'], second, 'to the second side, which has no Reputation at stake', desk);
  refuseKeys(['buy_initiative'], [...second, 'tactics'], 'to the second side: only the players may buy it', desk);
  if (!setup.surprise) refuseKeys(['surprise_test'], ['setup'], 'unless a side has surprise', desk);
  if (setup.surprise_test !== 'sense-trouble') {
    refuseKeys(['sense_trouble_difficulty'], ['setup'], 'unless surprise_test is sense-trouble', desk);
  }
  const surprise = sides.findIndex(({ name }) => name === setup.surprise);
  return { rules, setup, surprise, sides: sides.map((_, seat) => planSide(scenario, seat, desk)) };
}

function pathOf(side: Side): Path {
  return ['sides', side.name];
}

function hullOf(id: string, rules: SkirmishRules, desk: Desk): ShipEntry {
  const hull = desk.entry(SHIPS, id);
  const isRuled = id === 'rampart' && !desk.wrote([SHIPS.key, id, 'trickbag_take']);
  return isRuled ? { ...hull, trickbag_take: rules.rampart_trickbag_take } : hull;
}

function planSide(scenario: Scenario, seat: number, desk: Desk): SidePlan {
  const { rules, sides } = scenario;
  const side = sides[seat];
  const hull = hullOf(side.ship, rules, desk);
  const enemyHull = hullOf(sides[1 - seat].ship, rules, desk);
  const boltOns = side.bolt_ons.map((id) => desk.entry(BOLT_ONS, id));
  const devices = boltOns.flatMap(({ works_as }) => works_as ?? []);
  // Under other goals a hull's own beam does nothing, and a ship without devices plays faster.
  if (hull.tractor_beam && (side.goal === 'destroy' || side.goal === 'cripple-for-towing'))
    devices.push('tractor-beam');
  checkBoltOns(side, devices, desk);
  checkReconfiguration(side, hull, rules.reconfigure_limit, desk);
  warnOfIdleKeys(side, scenario.setup, hull.escape_difficulty === 0 && enemyHull.escape_difficulty > 0, desk);
  if (side.goal === 'cripple-for-towing' && enemyHull.escape_difficulty > hull.escape_difficulty) {
    desk.warn(`A small ship cannot tow a large vessel: ${side.name} would need another to do the hauling.`);
  }
  const lent = boltOns.flatMap(({ effects }, boltOn) => effects.map((effect): ShipEffect => ({ ...effect, boltOn })));
  const effects = [...lent, ...side.effects];
  const ship = commission(side.name, { ...side, effects }, hull, rules, pathOf(side), desk);
  const vacant = POSTS.filter((_, post) => post <= STRATCO && !ship.crew.some((member) => member.post === post));
  if (vacant.length > 0)
    desk.warn(`${side.name} has no ${vacant.join(' or ')}, and meets those showdowns without one.`);
  return {
    ...ship,
    tactics: side.tactics,
    goal: GOALS.indexOf(side.goal),
    target: targetOf(side.goal, scenario, seat, enemyHull),
    escapeTarget: targetOf('escape', scenario, seat, enemyHull),
    devices,
    allies: side.allies,
    escorts: side.escorts.map((id) => specsOf(hullOf(id, rules, desk))),
    escapeDifficulty: enemyHull.escape_difficulty > 0 ? 0 : hull.escape_difficulty,
    upgrades: side.reconfigure.upgrade.map((spec) => SPECS.indexOf(spec)),
    downgrades: side.reconfigure.degrade.map((spec) => SPECS.indexOf(spec)),
    shuttleCraft: side.shuttle_craft,
    senseTrouble: side.sense_trouble,
    systemsDesign: side.systems_design,
    publicRelations: side.public_relations,
  };
}

/** The goal's cost, with a large enemy's modifier (p. 121) and the numbers on each side (pp. 98-100). */
function targetOf(goal: Goal, { rules, sides }: Scenario, seat: number, enemyHull: ShipEntry): number {
  const engages = isEngaging(GOALS.indexOf(goal));
  const [{ allies }, { escorts }] = sides;
  let target = goalPoints(rules, goal);
  if (engages) target += enemyHull.engage_modifier;
  else if (goal !== 'escape' || rules.large_escape_modifier) target += enemyHull.escape_modifier;
  if (seat === 1) return target + rules.ally_step * allies;
  const step = engages ? rules.outnumbered_engage_step : rules.outnumbered_escape_step;
  if (escorts.length > 0) target += step * (escorts.length + 1);
  return engages ? Math.max(1, target - rules.ally_step * allies) : target;
}

const MODIFIES = { 'kinetic-trougher': 'kinetic-exciter', 'proton-pathwayer': 'proton-dampener' } as const;

function checkBoltOns(side: Side, devices: Device[], desk: Desk): void {
  const twice = side.bolt_ons.find((id, at) => side.bolt_ons.indexOf(id) < at);
  if (twice) desk.problem([...pathOf(side), 'bolt_ons'], `${twice} is listed twice; a ship has each bolt-on once`);
  if (side.goal === 'cripple-for-towing' && !devices.includes('tractor-beam')) {
    desk.problem([...pathOf(side), 'goal'], 'cripple-for-towing needs a tractor beam; add tractor-beam to bolt_ons');
  }
  if (devices.includes('zoomer')) {
    desk.warn(`The zoomer of ${side.name} changes nothing, since Output refreshes after every fight.`);
  }
  for (const [addOn, core] of Object.entries(MODIFIES)) {
    if (devices.includes(addOn as Device) && !devices.includes(core)) desk.assume(`A ${addOn} comes with its ${core}.`);
  }
}

/** These are not refused, since a sweep or a variant may turn on what they need. */
function warnOfIdleKeys(side: Side, { surprise, surprise_test }: Setup, canSlipAway: boolean, desk: Desk): void {
  const warn = (path: Path, unless: string): void => {
    if (desk.wrote([...pathOf(side), ...path]))
      desk.warn(`The ${path.at(-1)} of ${side.name} changes nothing unless ${unless}.`);
  };
  const looksOut = surprise_test === 'sense-trouble' && surprise !== side.name;
  const ambushes = surprise_test === 'ambush' && surprise === side.name;
  if (!looksOut) warn(['sense_trouble'], 'the other side has surprise and surprise_test is sense-trouble');
  if (!looksOut && !ambushes) warn(['tactics', 'surprise_spend'], 'it makes a surprise_test');
  if (!canSlipAway) warn(['tactics', 'slip_away'], 'it is a small ship that meets a large vessel');
}

function checkReconfiguration(side: Side, hull: ShipEntry, limit: number, desk: Desk): void {
  const { upgrade, degrade } = side.reconfigure;
  const named = [...upgrade, ...degrade];
  const refuse = (why: string): void => desk.problem([...pathOf(side), 'reconfigure'], why);
  if (named.length === 0) refuseKeys(['systems_design'], pathOf(side), 'without reconfigure', desk);
  else if (!hull.reconfigurable) refuse(`a ${hull.id} cannot be reconfigured; a voodoo can`);
  else if (upgrade.length !== degrade.length) refuse('reconfiguring degrades as many specs as it upgrades');
  else if (upgrade.length > limit) refuse(`reconfiguring upgrades at most ${limit} spec${limit === 1 ? '' : 's'}`);
  else if (new Set(named).size < named.length) refuse('reconfiguring changes each spec at most once');
}
