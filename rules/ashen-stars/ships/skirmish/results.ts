import { AGAIN, DONE, type Step } from '../../../../sim/index.ts';
import type { Deck } from '../deck.ts';
import type { Officer } from '../officer.ts';
import { EVACUATION_TEST, GUNNER, GUNNERY_TEST, PUBLIC_RELATIONS_TEST, SHUTTLE_TEST, SPECS } from '../terms.ts';
import { BIT } from './devices.ts';
import { DATASCRAPE, DESTROY, DISABLE_ENGINES, DISABLE_WEAPONS, RAKE, SLASH } from './goals.ts';
import type { SkirmishLog } from './log.ts';
import type { SkirmishRules } from './rules.ts';
import type { Warship } from './warship.ts';

const [GOAL, SLASHING, FINISHING, EVACUATING, LAUNCHING] = [0, 1, 2, 3, 4];

/** What the winner's goal does to the loser (pp. 92-97). */
export class Results {
  destroyed = false;
  disgraced = false;
  private stage = GOAL;
  /** The next member to be slashed or to run for the shuttle. */
  private member = 0;
  private everyoneEarly = true;

  constructor(
    private readonly rules: SkirmishRules,
    private readonly deck: Deck,
    private readonly log: SkirmishLog | undefined,
  ) {}

  start(): void {
    this.destroyed = false;
    this.disgraced = false;
    this.stage = GOAL;
    this.member = 0;
    this.everyoneEarly = true;
  }

  step(winner: Warship): Step {
    const loser = winner.enemy;
    if (this.stage === GOAL) return this.reachGoal(winner, loser);
    if (this.stage === FINISHING) return this.finishOff(winner);
    if (this.stage === LAUNCHING) return this.launch(loser);
    const officer = loser.crew[this.member++];
    if (!officer.dead && this.stage === SLASHING) this.deck.harm(loser, officer);
    if (!officer.dead && this.stage === EVACUATING) this.evacuate(loser, officer);
    if (this.member < loser.crew.length) return AGAIN;
    return this.stage === SLASHING ? DONE : this.goOn(LAUNCHING);
  }

  private goOn(stage: number): Step {
    this.stage = stage;
    return AGAIN;
  }

  private reachGoal(winner: Warship, loser: Warship): Step {
    const { rules } = this;
    const { goal } = winner;
    if (goal === DESTROY) return this.destroy(winner, loser);
    if (winner.isEngaging()) return winner.captain.finishesOff ? this.goOn(FINISHING) : DONE;
    if (goal === DATASCRAPE && loser.seat === 0) {
      const difficulty = rules.datascrape_difficulty - winner.needs() * rules.surplus_penalty;
      this.disgraced =
        this.deck.test(loser, PUBLIC_RELATIONS_TEST, undefined, loser.side.publicRelations, difficulty) < 0;
    }
    if (goal === RAKE) this.scar(loser, rules.rake_degrades);
    if (goal !== SLASH) return DONE;
    this.scar(loser, rules.slash_degrades);
    return loser.seat === 1 || rules.slash_hurts_players ? this.goOn(SLASHING) : DONE;
  }

  /** The parting shots fall on the soundest specs, since each one damaged adds to the ship's Condition. */
  private scar(ship: Warship, specs: number): void {
    const { degraded, lingering } = ship;
    for (let i = 0; i < specs; i++) {
      let soundest = 0;
      for (let spec = 1; spec < SPECS.length; spec++) {
        if (degraded[spec] + lingering[spec] < degraded[soundest] + lingering[soundest]) soundest = spec;
      }
      ship.degrade(soundest, 1);
      this.deck.log?.degraded(ship, soundest);
    }
  }

  /** One shot at a helpless ship (p. 95). Shots are unlimited, so the gunner spends only if the die alone cannot do it. */
  private finishOff(winner: Warship): Step {
    const { rules, deck } = this;
    let difficulty = rules.finish_crippled_difficulty;
    if (winner.goal === DISABLE_ENGINES) difficulty = rules.finish_engines_difficulty;
    if (winner.goal === DISABLE_WEAPONS) difficulty = rules.finish_weapons_difficulty;
    const gunner = winner.serving(GUNNER);
    const wanted = deck.couldPass(gunner, 0, difficulty) ? 0 : winner.orders.toBeSure(gunner, difficulty);
    if (gunner.holder.down || !deck.couldPass(gunner, gunner.points + winner.affordable(wanted), difficulty))
      return DONE;
    const own = gunner.spend(wanted);
    const hits = deck.test(winner, GUNNERY_TEST, gunner, own + winner.divert(wanted - own), difficulty) >= 0;
    return hits ? this.breakUp(winner.enemy) : AGAIN;
  }

  private destroy(winner: Warship, loser: Warship): Step {
    const { explosion_margin, instant_destruction } = this.rules;
    const surplus = 0 - winner.needs();
    const explodes = instant_destruction ? surplus >= explosion_margin : loser.seat === 1 && surplus > explosion_margin;
    if (!explodes || this.slowsExplosion(winner, surplus)) return this.breakUp(loser);
    this.destroyed = true;
    return this.explode(loser);
  }

  private slowsExplosion(winner: Warship, surplus: number): boolean {
    const gunner = winner.serving(GUNNER);
    if (!winner.captain.allowsEvacuation || !winner.boltOns?.has(BIT['tractor-beam']) || gunner.holder.down)
      return false;
    const difficulty = Math.max(this.rules.slow_explosion_difficulty, surplus);
    this.log?.uses(winner, 'tractor-beam', 'reaches out to slow the explosion');
    const spent = gunner.spend(winner.orders.toBeSure(gunner, difficulty));
    return this.deck.test(winner, GUNNERY_TEST, gunner, spent, difficulty) >= 0;
  }

  private breakUp(ship: Warship): Step {
    this.destroyed = true;
    this.log?.breaksUp(ship);
    return this.goOn(EVACUATING);
  }

  /** Ship Destruction (pp. 96-97). */
  private evacuate(ship: Warship, officer: Officer): void {
    const { evacuation_difficulty, evacuation_early_margin, evacuation_trapped_by } = this.rules;
    const { athletics } = officer;
    if (officer.down && this.deck.downedFail) {
      this.everyoneEarly = false;
      this.trap(officer);
      return;
    }
    const spent = athletics.spend(
      ship.orders.athleticsToFlee(officer, evacuation_difficulty + evacuation_early_margin),
    );
    const margin = this.deck.test(ship, EVACUATION_TEST, athletics, spent, evacuation_difficulty);
    if (margin < evacuation_early_margin) this.everyoneEarly = false;
    if (margin >= 0) return;
    if (margin > 0 - evacuation_trapped_by) this.deck.harm(ship, officer);
    else this.trap(officer);
  }

  private trap(officer: Officer): void {
    this.log?.trapped(officer);
    kill(officer);
  }

  private launch(ship: Warship): Step {
    const difficulty = this.everyoneEarly ? this.rules.shuttle_early_difficulty : this.rules.shuttle_difficulty;
    const clears = this.deck.test(ship, SHUTTLE_TEST, undefined, ship.side.shuttleCraft, difficulty) >= 0;
    return clears ? DONE : this.explode(ship);
  }

  private explode(ship: Warship): Step {
    this.log?.explodes(ship);
    for (let i = 0; i < ship.crew.length; i++) kill(ship.crew[i]);
    return DONE;
  }
}

function kill(officer: Officer): void {
  officer.down = true;
  officer.dead = true;
}
