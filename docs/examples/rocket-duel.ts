// A sixth game: two rocket pilots trade shots until one has no hull left.
import * as salvo from 'salvo-sim';

const { keys } = salvo;
const DAMAGE = salvo.damageIn('hull points');

interface Plan {
  rules: { shot: string; hit_on: number; damage: string };
  setup: { max_rounds: number };
  sides: { name: string; hull: number; effects: salvo.WrittenEffect[] }[];
}

const EVENTS = {
  values: { hull: salvo.settable<Rocket>('hull', 'Hull points left', { min: 0 }) },
  events: { hit: { about: 'It hits the enemy', inHand: { name: 'damage', about: 'The damage rolled', min: 0 } } },
} satisfies salvo.Events<Rocket>;

class Rocket {
  hull = 0;
  readonly name: string;
  readonly on: salvo.Hooks<salvo.Events<Rocket, 'hit'>>;

  constructor(
    readonly side: Plan['sides'][number],
    table: salvo.Table,
  ) {
    this.name = side.name;
    this.on = table.effects.bind(EVENTS, this, side.effects);
  }
}

class Duel implements salvo.Model {
  readonly maxRounds: number;
  readonly state: Rocket[];
  readonly counters = [];
  private readonly shot: salvo.Pool;
  private readonly damage: salvo.Pool;

  constructor(
    private readonly plan: Plan,
    private readonly table: salvo.Table,
  ) {
    this.maxRounds = plan.setup.max_rounds;
    this.state = plan.sides.map((side) => new Rocket(side, table));
    this.shot = salvo.poolOf(plan.rules.shot);
    this.damage = salvo.poolOf(plan.rules.damage);
  }

  start(): void {
    for (const rocket of this.state) rocket.hull = rocket.side.hull;
  }

  step(dice: salvo.Dice): salvo.Step {
    for (let turn = 0; turn < 2; turn++) {
      const [rocket, enemy] = [this.state[turn], this.state[1 - turn]];
      dice.turn(turn);
      const rolled = dice.roll(this.shot) >= this.plan.rules.hit_on ? dice.roll(this.damage) : 0;
      const damage = rolled > 0 ? (rocket.on.hit?.(enemy, rolled) ?? rolled) : 0;
      enemy.hull = Math.max(0, enemy.hull - damage);
      this.table.log?.say(`${rocket.name} ${damage > 0 ? `hits for ${damage}` : 'misses'}.`);
      if (enemy.hull === 0) return salvo.DONE;
    }
    return salvo.NEXT_ROUND;
  }

  track(out: salvo.Sheet): void {
    for (const { name, side, hull } of this.state) {
      out.about(name);
      out.count(DAMAGE, side.hull - hull);
    }
  }

  report(out: salvo.Sheet, rounds: number): void {
    const winner = this.state.findIndex((_, side) => this.state[1 - side].hull === 0);
    salvo.reportFight(out, this.state, winner, winner < 0, rounds);
    this.track(out);
  }
}

const duel = salvo.defineFight({
  about: 'Two rockets trade shots.',
  rules: {
    shot: keys.roll('The roll to hit').default('2d6'),
    hit_on: keys.whole('The least that hits').default(8),
    damage: keys.roll('The damage of a hit').default('1d6'),
  },
  setup: { max_rounds: keys.maxRounds() },
  side: { hull: keys.whole('Hull points', { min: 1, primary: true }).default(10) },
  tactics: {},
  events: [EVENTS],
  starter: { sides: { red: {}, blue: { hull: 12 } } },
  resolve: (scenario): Plan => scenario,
});

const game = { name: 'Rocket Duel', credit: 'An example', catalogues: [], kinds: { duel } };
export default { games: { 'rocket-duel': { game, models: { kinds: { duel: Duel } } } } } satisfies salvo.Plugin;
