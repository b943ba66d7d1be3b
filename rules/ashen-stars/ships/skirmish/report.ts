import type { Measure, Sheet } from '../../../../sim/index.ts';
import { ending, ROUNDS, reportFight } from '../../../shared/measures.ts';
import { DAMAGE } from '../ship.ts';
import { BOARD, CRIPPLE, DATASCRAPE, DESTROY, isEngaging } from './goals.ts';
import type { Results } from './results.ts';
import type { SkirmishRules } from './rules.ts';
import type { Warship } from './warship.ts';

const ATTACKS: Measure = { ...ROUNDS, unit: 'attacks' };
const POINTS: Measure = { name: 'points', label: 'Skirmish points', unit: 'points' };
const FLED: Measure = { name: 'fled', label: 'Gives up its goal and escapes' };
const SURPLUS: Measure = { name: 'surplus', label: 'Points beyond its goal', unit: 'points' };
const OFFLINE: Measure = { name: 'offline', label: 'Time offline', unit: 'intervals' };
const DISGRACED: Measure = { name: 'reputation_lost', label: 'Loses Reputation to a datascrape' };
const ALLIES_LOST: Measure = { name: 'allies_lost', label: 'Allies knocked out', unit: 'ships' };
const ESCORTS_LOST: Measure = { name: 'escorts_lost', label: 'Escorts knocked out', unit: 'ships' };

const ENDINGS = [
  ending('escaped', 'a ship gets away'),
  ending('disabled', 'a ship loses its weapons or engines'),
  ending('crippled', 'a ship is crippled'),
  ending('boarded', 'a ship is boarded'),
  ending('destroyed', 'a ship is destroyed'),
  ending('crew_out', 'a whole crew is down'),
];
const [ESCAPED, DISABLED, CRIPPLED, BOARDED, DESTROYED, CREW_OUT] = ENDINGS.keys();

/** A skirmish's metrics and curves. */
export class Report {
  private readonly endings: number;
  private readonly offlineIntervals: number;
  private readonly surplusIntervals: number;

  constructor(
    private readonly ships: readonly Warship[],
    private readonly results: Results,
    rules: SkirmishRules,
  ) {
    this.endings = rules.crew_out_loses ? ENDINGS.length : CREW_OUT;
    this.offlineIntervals = rules.offline_intervals;
    this.surplusIntervals = rules.surplus_intervals;
  }

  track(out: Sheet): void {
    const first = this.ships[0];
    this.trackShip(out, first);
    this.trackShip(out, first.enemy);
  }

  private trackShip(out: Sheet, ship: Warship): void {
    out.about(ship.name);
    out.count(DAMAGE, ship.tally.damage);
    out.count(POINTS, ship.points);
  }

  write(out: Sheet, victor: number, rounds: number): void {
    const { ships } = this;
    const how = victor < 0 ? -1 : this.endingOf(ships[victor]);
    const surplus = victor < 0 ? 0 : Math.max(0, 0 - ships[victor].needs());
    reportFight(out, ships, victor, victor < 0, rounds, ATTACKS);
    for (let each = 0; each < this.endings; each++) out.chance(ENDINGS[each], each === how);
    for (let seat = 0; seat < 2; seat++) {
      const ship = ships[seat];
      const { side, enemy } = ship;
      ship.reportHarm(out, ship.name);
      out.chance(FLED, victor === seat && ship.fled);
      out.count(POINTS, ship.points);
      out.count(SURPLUS, victor === seat ? surplus : 0);
      if (side.allies > 0) out.count(ALLIES_LOST, side.allies - ship.allies);
      if (side.escorts.length > 0) out.count(ESCORTS_LOST, side.escorts.length - ship.escorts);
      if (seat === 0 && enemy.side.goal === DATASCRAPE) out.chance(DISGRACED, this.results.disgraced);
      // The players' own systems come back by repair tests, not by the clock (p. 93).
      if (seat === 1 && isEngaging(enemy.side.goal) && enemy.side.goal !== DESTROY) {
        const intervals = this.offlineIntervals + surplus * this.surplusIntervals;
        out.count(OFFLINE, victor === 0 && how >= DISABLED && how <= BOARDED ? intervals : 0);
      }
    }
  }

  private endingOf(victor: Warship): number {
    if (this.results.destroyed) return DESTROYED;
    if (!victor.hasReachedGoal() && this.endings > CREW_OUT && victor.enemy.standing() === 0) return CREW_OUT;
    if (!victor.isEngaging()) return ESCAPED;
    return victor.goal === BOARD ? BOARDED : victor.goal >= CRIPPLE ? CRIPPLED : DISABLED;
  }
}
