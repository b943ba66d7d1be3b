import { type Dice, LIMITS, type Pool, poolOf, type Table } from '../../../sim/index.ts';
import { Pools } from '../pools.ts';
import { BattleLog } from './log.ts';
import type { SkirmishRules } from './model.ts';
import { Odds } from './odds.ts';
import type { Boarder, Ship } from './ship.ts';
import { ShipTactics } from './tactics.ts';

/** What a crew can do in a space battle, one roll at a time (l. 40-53, 70). */
export class Actions {
  readonly log: BattleLog | undefined;
  readonly pools: Pools;
  private readonly quirkDie: Pool;
  private readonly tactics: ShipTactics[];
  private readonly recharges: boolean;
  private readonly auxCap: number;
  private readonly tieMargin: number;

  constructor(
    private readonly rules: SkirmishRules,
    ships: readonly Ship[],
    table: Table,
  ) {
    this.log = table.log && new BattleLog(table.log);
    this.pools = new Pools(rules);
    this.quirkDie = poolOf(rules.quirk_die);
    this.recharges = rules.aux_shields === 'recharge';
    this.tieMargin = rules.tie_margin;
    this.auxCap = rules.aux_cap ?? LIMITS.stat;
    const odds = new Odds(this.pools, rules.tie_margin);
    this.tactics = ships.map(
      (ship, at) => new ShipTactics(ship, ships[1 - at], rules, this.pools, odds, table.savesForLater(at)),
    );
  }

  /** l. 70 */
  testQuirks(ship: Ship, enemy: Ship, dice: Dice): void {
    const { quirks } = ship.plan;
    if (quirks.length === 0) return;
    let face = dice.roll(this.quirkDie);
    this.log?.quirkTest(ship, face);
    face = ship.on['after-quirk-test']?.(enemy, face) ?? face;
    for (let i = 0; i < quirks.length; i++) {
      if (quirks[i].face !== face) continue;
      ship.develop(quirks[i]);
      this.log?.quirk(ship, quirks[i]);
    }
  }

  /** l. 55 */
  initiative(ship: Ship, enemy: Ship, dice: Dice): number {
    const size = ship.on['before-initiative']?.(enemy, ship.pilot) ?? ship.pilot;
    const hits = this.pools.roll(dice, size);
    this.log?.roll(ship.name, 'rolls for initiative', this.pools.held(size), 0, hits);
    return ship.on['after-initiative']?.(enemy, hits) ?? hits;
  }

  spendOnDodge(ship: Ship): number {
    if (ship.pirateDice === 0) return 0;
    const spent = this.tactics[ship.position].spendOnDodge(ship.dodgeDice);
    ship.pay(spent);
    return spent;
  }

  /** Auxiliary power (l. 53). `dodge` is the pool so far; gives the dice added to it. */
  divert(ship: Ship, enemy: Ship, dodge: number, dice: Dice): number {
    const tactics = this.tactics[ship.position];
    const wanted = ship.auxEnergy === 0 ? 0 : Math.min(tactics.unitsWanted(dodge), this.auxCap);
    if (wanted === 0) return 0;
    const size = ship.on['before-diverting']?.(enemy, ship.tech) ?? ship.tech;
    let hits = this.pools.roll(dice, size);
    this.log?.roll(ship.name, 'rolls to divert power', this.pools.held(size), 0, hits);
    hits = ship.on['after-diverting']?.(enemy, hits) ?? hits;

    const units = Math.min(hits, wanted, ship.auxEnergy);
    const agility = tactics.intoAgility(units, dodge);
    const points = (units - agility) * this.rules.aux_shield_points;
    ship.auxEnergy -= units;
    ship.spent.auxEnergy += units;
    if (!this.recharges) ship.extraShields = points;
    else if (ship.shields < ship.shieldRating) ship.shields = Math.min(ship.shieldRating, ship.shields + points);
    this.log?.divert(ship, agility, units - agility);
    return agility * this.rules.aux_dodge_dice;
  }

  /** One roll stands against every shot of the turn (l. 43). */
  dodge(ship: Ship, enemy: Ship, gathered: number, spent: number, dice: Dice): number {
    const size = ship.on['before-dodge']?.(enemy, gathered) ?? gathered;
    const hits = this.pools.roll(dice, size);
    this.log?.roll(ship.name, 'dodges', this.pools.held(size), spent, hits);
    return ship.on['after-dodge']?.(enemy, hits) ?? hits;
  }

  /** l. 43-47 */
  shoot(ship: Ship, target: Ship, gunner: number, dodge: number, dice: Dice): void {
    let size = ship.gunners[gunner] + ship.weaponBonus;
    let spent = 0;
    if (ship.pirateDice > 0) {
      spent = this.tactics[ship.position].spendOnShot(size, dodge);
      ship.pay(spent);
      size += spent * this.pools.boost;
    }
    size = ship.on['before-shot']?.(target, size, dodge) ?? size;
    let hits = this.pools.roll(dice, size);
    this.log?.shot(ship, this.pools.held(size), spent, hits);
    hits = ship.on['after-shot']?.(target, hits, dodge) ?? hits;
    const margin = hits === dodge ? this.tieMargin : hits - dodge;
    if (margin > 0) this.hit(ship, target, margin);
    else this.log?.miss(margin === 0);
  }

  /** l. 51. Says whether the boarder gets across. */
  board(ship: Ship, target: Ship, boarder: Boarder, someoneIsAcross: boolean, dice: Dice): boolean {
    const tactics = this.tactics[ship.position];
    if (tactics.heals(boarder, someoneIsAcross)) {
      ship.pay(1);
      boarder.toughness = Math.min(boarder.fullToughness, boarder.toughness + this.rules.pirate_die_healing);
      this.log?.heal(boarder);
    }
    if (boarder.down) return false;
    const spent = tactics.spendOnBoarding(boarder, someoneIsAcross);
    ship.pay(spent);
    let size = boarder.mercenary + spent * this.pools.boost;
    size = ship.on['before-boarding']?.(target, size) ?? size;
    let hits = this.pools.roll(dice, size);
    this.log?.roll(boarder.name, 'tries to board', this.pools.held(size), spent, hits);
    hits = ship.on['after-boarding']?.(target, hits) ?? hits;
    const shortfall = Math.max(0, this.rules.boarding_hits - hits);
    boarder.toughness = Math.max(0, boarder.toughness - shortfall * this.rules.toughness_per_hit);
    this.log?.crossing(boarder, shortfall);
    return shortfall === 0;
  }

  private hit(ship: Ship, target: Ship, margin: number): void {
    let damage = margin * ship.damageModifier;
    damage = ship.on.hit?.(target, damage, margin) ?? damage;
    damage = target.on.damaged?.(ship, damage) ?? damage;
    const before = target.shields;
    const absorbed = target.take(damage);
    this.log?.hit(target, damage, absorbed);
    if (target.on['shields-down'] && before > 0 && target.shields === 0) target.on['shields-down'](ship);
  }
}
