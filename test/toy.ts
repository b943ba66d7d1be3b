// A game with known answers, for testing the engine apart from any real one. It is a plugin, so workers can load it.
import { existsSync, writeFileSync } from 'node:fs';
import { isMainThread } from 'node:worker_threads';
import { DONE, defineTask, keys, NEXT_ROUND, poolOf, SUCCESS } from 'salvo-sim';

const TOTAL = { name: 'total', label: 'Total', unit: 'points' };
const EVENTS = {
  values: {},
  events: { rolled: { about: 'After each roll', alone: true, inHand: { name: 'roll', about: 'It' } } },
};

class Throws {
  name = 'Thrower';
  progress = { total: 0, thrown: 0 };
  state = [this.progress];
  counters = [];

  constructor({ setup }, table) {
    this.setup = setup;
    this.maxRounds = setup.count;
    this.pool = poolOf(setup.roll);
    this.on = table.effects.bind(EVENTS, this, setup.effects);
  }

  start() {
    this.progress.total = this.progress.thrown = 0;
  }

  step(dice) {
    const { crash, count, scale } = this.setup;
    if (crash && !isMainThread && (crash === 'always' || !existsSync(crash))) {
      if (crash !== 'always') writeFileSync(crash, '');
      process.exit(1);
    }
    const roll = dice.roll(this.pool);
    this.progress.total += scale * (this.on.rolled?.(undefined, roll) ?? roll);
    return ++this.progress.thrown < count ? NEXT_ROUND : DONE;
  }

  track(out) {
    out.count(TOTAL, this.progress.total);
  }

  report(out) {
    const { target, at_most } = this.setup;
    out.chance(SUCCESS, this.progress.total >= target && this.progress.total <= (at_most ?? Infinity));
    this.track(out);
  }
}

const throws = defineTask({
  about: 'Adds up some rolls.',
  rules: {},
  setup: {
    roll: keys.roll('The roll').default('1d6'),
    count: keys.whole('How many', { min: 1 }).default(1),
    scale: keys.whole('What each is multiplied by').default(1),
    target: keys.whole('The least total that succeeds').default(4),
    at_most: keys.whole('The greatest that does').optional(),
    crash: keys.text('A worker dies: always, or once and leaves this file').optional(),
  },
  tactics: {},
  events: [EVENTS],
  starter: { setup: {} },
  resolve: (scenario) => scenario,
});

export default {
  games: {
    toy: {
      game: { name: 'Toy', credit: '', catalogues: [], kinds: { throws } },
      models: { kinds: { throws: Throws } },
    },
  },
  effects: { 'at-least-three': (scope) => scope.set('roll', Math.max(3, scope.get('roll'))) },
  tactics: { lucky: { decisions: { style: 'plain' }, effects: [{ when: 'rolled', do: 'roll += 1' }] } },
};
