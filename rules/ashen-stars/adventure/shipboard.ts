import { type Dice, DONE, NEXT_ROUND, type Passage, type Step, type Table } from '../../../sim/index.ts';
import type { HazardPlan } from '../ships/hazard/kind.ts';
import { Hazard } from '../ships/hazard/model.ts';
import type { Ship } from '../ships/ship.ts';
import { BIT } from '../ships/skirmish/devices.ts';
import { DATASCRAPE, DISABLE_ENGINES, DISABLE_WEAPONS, TOW } from '../ships/skirmish/goals.ts';
import { Skirmish } from '../ships/skirmish/model.ts';
import type { ShipEffect, SidePlan, SkirmishPlan } from '../ships/skirmish/plan.ts';
import { SPECS, worsening } from '../ships/terms.ts';
import { afterScene } from './laser.ts';
import type { Crew } from './party.ts';
import { POOL } from './pools.ts';
import { Specialists } from './specialists.ts';

/** Carries the crew and their ship into a skirmish or a hazard, and out again. Output refreshes each time (p. 89). */
class Gangway {
  /** The ship lacks a system that the scene needs, and loses without a roll. */
  isHelpless = false;

  constructor(
    private readonly ship: Ship,
    private readonly table: Table,
  ) {}

  /** Resets what only `board` changes. */
  start(): void {
    const { ship } = this;
    this.isHelpless = false;
    ship.condition = ship.plan.condition;
    ship.setLingering(ship.plan.lingering);
    for (let i = 0; i < ship.crew.length; i++) {
      const officer = ship.crew[i];
      officer.ceiling = officer.health;
      officer.absent = officer.dead;
      officer.dauntless = officer.plan.dauntless;
    }
  }

  board(crew: Crew, isHelpless: boolean): void {
    const { ship } = this;
    crew.wake();
    this.isHelpless = isHelpless;
    if (this.isHelpless) this.table.log?.say('The ship is helpless.');
    ship.output += crew.extra.output;
    ship.condition = crew.ship.condition - crew.ship.relief * crew.plan.rules.condition_per_spec;
    ship.setLingering(crew.degraded);
    for (let spec = 0; spec < SPECS.length; spec++) {
      ship.setSpec(spec, (ship.plan.specs[spec] + worsening(spec) * (crew.degraded[spec] - crew.upgraded[spec])) | 0);
    }
    for (let i = 0; i < ship.crew.length; i++) {
      const officer = ship.crew[i];
      const laser = crew.members[i];
      const { main, others } = officer;
      officer.health = officer.ceiling = laser.health;
      officer.down = laser.down;
      officer.dead = officer.absent = laser.dead;
      officer.dauntless = laser.dauntless;
      officer.regenerate = laser.regenerate;
      officer.probabilityOverride = laser.pools[POOL.probability_override];
      officer.athletics.points = laser.pools[POOL.athletics];
      if (main.post >= 0) main.points = laser.pools[main.post];
      for (let other = 0; other < others.length; other++) others[other].points = laser.pools[others[other].post];
    }
  }

  disembark(crew: Crew): void {
    const { ship } = this;
    for (let spec = 0; spec < SPECS.length; spec++) crew.degraded[spec] = ship.lingering[spec] + ship.degraded[spec];
    for (let i = 0; i < ship.crew.length; i++) {
      const officer = ship.crew[i];
      const laser = crew.members[i];
      const { main, others } = officer;
      crew.suffer(laser, officer);
      laser.regenerate = afterScene(officer.regenerate);
      laser.dauntless = officer.dauntless;
      laser.keep(POOL.probability_override, officer.probabilityOverride);
      laser.keep(POOL.athletics, officer.athletics.points);
      if (main.post >= 0) laser.keep(main.post, main.points);
      for (let other = 0; other < others.length; other++) laser.keep(others[other].post, others[other].points);
    }
    crew.endInterval();
  }
}

/** A copy of the party's side, in which a bolt-on's effects work only while it is fitted. */
function refittable(side: SidePlan, crew: Crew): SidePlan {
  const gate = ({ boltOn, ...effect }: ShipEffect) =>
    boltOn === undefined ? effect : { ...effect, while: () => crew.fitted[boltOn] };
  const officers = side.crew.map((officer) => ({ ...officer, effects: officer.effects.map(gate) }));
  return { ...side, effects: side.effects.map(gate), crew: officers };
}

export class SkirmishScene extends Skirmish {
  private readonly gangway: Gangway;
  private readonly lookoutDifficulty: number | undefined;
  private readonly specialists: Specialists;

  constructor(plan: SkirmishPlan, table: Table) {
    // The specialists write their points into the party's side, so it is a copy.
    const crew = table.options.party as Crew;
    super({ ...plan, sides: [refittable(plan.sides[0], crew), plan.sides[1]] }, table);
    const { surprise_test, sense_trouble_difficulty } = plan.setup;
    this.lookoutDifficulty =
      plan.surprise === 1 && surprise_test === 'sense-trouble' ? sense_trouble_difficulty : undefined;
    this.gangway = new Gangway(this.ships[0], table);
    this.specialists = new Specialists(this.ships[0], crew.members, crew.plan.sideTests);
    this.state.push(this.gangway);
  }

  override start(): void {
    super.start();
    this.gangway.start();
  }

  enter(crew: Crew): void {
    this.ships[0].boltOns?.fit(crew.devices());
    this.gangway.board(crew, crew.isDisabled);
  }

  override opening(dice: Dice): Step {
    const { ships, specialists, lookoutDifficulty } = this;
    if (this.gangway.isHelpless) return this.win(ships[1]);
    const { side, captain } = ships[0];
    const designer = side.upgrades.length > 0 ? specialists.call('systems_design') : undefined;
    const lookout = lookoutDifficulty === undefined ? undefined : specialists.call('sense_trouble');
    const step = super.opening(dice);
    designer?.spend(POOL.systems_design, side.systemsDesign);
    // A ship that slips away does so before anyone can be surprised.
    if (step !== DONE && lookoutDifficulty !== undefined) {
      lookout?.spend(POOL.sense_trouble, captain.lookoutSpend(lookoutDifficulty));
    }
    return step;
  }

  /** The last step of a datascrape is the Public Relations test, and that of a break-up is the shuttle's. */
  override aftermath(): Step {
    const { ships, specialists } = this;
    if (this.now.victor !== 1 || !ships[1].hasReachedGoal()) return super.aftermath();
    const isScraped = ships[1].goal === DATASCRAPE;
    const ability = isScraped ? 'public_relations' : 'shuttle_craft';
    const specialist = specialists.call(ability);
    const step = super.aftermath();
    if (step === DONE && (isScraped || this.results.destroyed)) specialist?.keep(POOL[ability], 0);
    return step;
  }

  /** A crew that got away, was left behind or lost only one system can go on. Towing fails without the beam. */
  leave(crew: Crew): Passage {
    const [ours, theirs] = this.ships;
    const { victor } = this.now;
    this.gangway.disembark(crew);
    if (this.gangway.isHelpless) return 'stopped';
    const lacksBeam = ours.goal === TOW && !ours.boltOns?.has(BIT['tractor-beam']);
    if (victor === 0 && !ours.fled) return lacksBeam ? 'failed' : 'through';
    if (victor !== 1 || !theirs.isEngaging()) return 'failed';
    crew.ship.destroyed = this.results.destroyed;
    crew.ship.weaponsOut = crew.ship.destroyed || theirs.goal !== DISABLE_ENGINES;
    crew.ship.enginesOut = crew.ship.destroyed || theirs.goal !== DISABLE_WEAPONS;
    crew.ship.surplus = Math.max(0, 0 - theirs.needs());
    return theirs.goal <= DISABLE_ENGINES && !crew.ship.destroyed ? 'failed' : 'stopped';
  }
}

export class HazardScene extends Hazard {
  private readonly gangway: Gangway;

  constructor(plan: HazardPlan, table: Table) {
    super(plan, table);
    this.gangway = new Gangway(this.ship, table);
    this.state.push(this.gangway);
  }

  override start(): void {
    super.start();
    this.gangway.start();
  }

  /** p. 93: a ship without weapons can still move. */
  enter(crew: Crew): void {
    this.gangway.board(crew, crew.ship.enginesOut);
  }

  opening(): Step {
    this.now.stranded = this.gangway.isHelpless;
    return this.now.stranded ? DONE : NEXT_ROUND;
  }

  leave(crew: Crew): Passage {
    this.gangway.disembark(crew);
    return this.now.escaped ? 'through' : 'stopped';
  }
}
