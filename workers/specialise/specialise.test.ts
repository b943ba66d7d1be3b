import { afterEach, expect, test, vi } from 'vitest';
import { asIs } from '../../sim/index.ts';
import { expectAlike, LeakyTank, Tank } from '../../test/kits/specialised.ts';
import { specialise } from './index.ts';

afterEach(() => vi.unstubAllGlobals());

function codeOf(owner) {
  let code = '';
  const construct = (Real, args) => {
    code += args.at(-1);
    return new Real(...args);
  };
  vi.stubGlobal('Function', new Proxy(Function, { construct }));
  specialise(owner, owner.run);
  return code;
}

test('a field is not taken for a constant when a rare call changes it later', () => {
  expectAlike(() => ({
    armed: false,
    charge: 0,
    run(n) {
      const before = this.charge;
      if (this.armed && n === 0) this.charge = 9;
      if (n === 8) this.armed = true;
      return before;
    },
  }));
});

test('each of several objects gets its own method, getter and setter', () => {
  expectAlike(() => ({
    tanks: [new Tank(), new LeakyTank(), new Tank(), undefined],
    run(n) {
      const tank = this.tanks[n & 3];
      if (tank?.isFull) tank.share = n;
      return tank?.fill(n > 1 ? n : undefined) ?? -1;
    },
  }));
});

test('a method that only some objects have is specialised for those alone', () => {
  expectAlike(() => ({
    vessels: [{ level: 'sealed' }, new LeakyTank(), new Tank()],
    run(n) {
      return this.vessels[(n + 3) % 3].fill?.(n) ?? -1;
    },
  }));
});

test('side effects keep their order, also in arguments that are never read', () => {
  expectAlike(() => ({
    trail: 0,
    cells: [1, 2, 3],
    mark(digit) {
      this.trail = (this.trail * 10 + digit) % 1e9;
      return digit;
    },
    second: (_, b, c) => b - c,
    run(n) {
      let i = n & 1;
      this.cells[i++] += this.second(this.mark(1), this.trail + i++, this.second(0, this.mark(2), i));
      return this.trail + this.mark(3) + (this.mark(0) && this.mark(4)) + i;
    },
  }));
});

test('loops, unrolled or not, break, continue and return', () => {
  expectAlike(() => ({
    few: [3, 1, 4],
    many: [2, 7, 1, 8, 2, 8, 1, 8, 2, 8],
    run(n) {
      let total = 0;
      for (const step of this.few) {
        for (let i = 0; i <= 2; i++) {
          if (i === n) continue;
          if (i + step === n) break;
          total += step;
        }
        if (total === n) return -1;
      }
      for (const step of this.many) if (step > n) total += step;
      do total--;
      while (total % 3 > 0);
      this.few.fill(n & 3);
      return total;
    },
  }));
});

test('recursion and switch', () => {
  expectAlike(() => ({
    calls: 0,
    run(n) {
      this.calls++;
      switch (n) {
        case 0:
        case 1:
          return 1;
        case 2:
          break;
        default:
          if (n > 2 && n < 9) return this.run(n - 1) + this.run(n - 2);
      }
      return 0;
    },
  }));
});

test('closures keep what they close over, and what is called as it is may allocate', () => {
  const adding = (tank, by) => (n) => tank.fill(n * by);
  expectAlike(() => {
    const tanks = [new Tank(), new Tank()];
    return {
      tanks,
      hooks: [adding(tanks[0], 2), undefined, adding(tanks[1], 3), undefined],
      lookUp: asIs((n) => ({ half: n / 2, times: (by) => n * by })),
      run(n) {
        const found = this.lookUp(n);
        return (this.hooks[n & 3]?.(n) ?? found.half) + found.times(3);
      },
    };
  });
});

test('a variable may be called pattern', () => {
  expectAlike(() => ({
    a: 1,
    run(pattern) {
      const { a } = this;
      return pattern + a;
    },
  }));
});

test('a loop over a list that is missing is no error until it is reached', () => {
  expectAlike(() => ({
    run(n) {
      if (n === 99) for (const each of this.missing) return each;
      return n;
    },
  }));
});

test('-0 in a closure can be negated', () => {
  const negating = (zero) => (n) => n / -zero;
  expectAlike(() => ({ run: negating(-0) }));
});

test('what is called as it is may give an object that lacks a field or a method', () => {
  expectAlike(() => ({
    lookUp: asIs((n) => (n > 2 ? { limit: n, inner: { cost: 2 }, times: (by) => n * by } : {})),
    run(n) {
      const found = this.lookUp(n);
      return (found.limit ?? 7) + (found.inner?.cost ?? 100) + (found.times?.(3) ?? 1000);
    },
  }));
});

test('what cannot happen is left out, and no text gets into the code', () => {
  const code = codeOf({
    name: 'process.exit()',
    scores: { 'a"b': 1 },
    key: 'a"b',
    log: undefined,
    shields: 0,
    hull: 10,
    repair: 4321,
    armour: 1234,
    run(n) {
      this.log?.say(`${this.name} is hit`);
      if (this.shields > 0) this.hull += this.repair;
      this.hull -= n * this.armour;
      this.scores[this.key]++;
      return this.name;
    },
  });
  expect(code).toContain('1234');
  expect(code).not.toMatch(/4321|hull|log|exit|a"b/);
});

test('a part of something that is never there is no error until it is reached', () => {
  expectAlike(() => ({
    items: [],
    holes: Object.assign(new Array(3), [5]),
    pick() {
      this.picks = 1;
    },
    picks: 0,
    run(n) {
      if (n === 97) this.pick().hp = 1;
      if (n > 97) return n > 98 ? this.items[n].hp : this.absent.a.b;
      return this.holes[n > 0 ? 1 : 0];
    },
  }));
});
