import { expect, test } from 'vitest';
import { asIs } from '../../sim/index.ts';
import { expectAlike, Tank } from '../../test/kits/specialised.ts';
import { Unsupported } from '../unsupported.ts';
import { specialise } from './index.ts';

test('a call with very many possible callees is refused, rather than failing when it is run', () => {
  const choosingAmong = (length) => ({
    choices: Array.from({ length }, (_, i) => () => i),
    run(n) {
      return this.choices[n + 1]();
    },
  });
  expectAlike(() => choosingAmong(128));
  const owner = choosingAmong(500);
  expect(() => specialise(owner, owner.run)).toThrow(Unsupported);
});

test("a receiver that may be the model's own or come from a function called as it is is refused", () => {
  const owner = {
    tank: new Tank(),
    spare: asIs(() => new Tank()),
    run(n) {
      (n > 0 ? this.tank : this.spare()).fill(n);
      return this.tank.level;
    },
  };
  expect(() => specialise(owner, owner.run)).toThrow(Unsupported);
});

test.each([
  ['stores past an array', (w, n) => (w.list[n] = 1), 2],
  ['reads past an array', (w, n) => w.list[n] ?? 5, -1],
  ['reads past an array of one object', (w, n) => (w.tanks[n - 1] ? 1 : 0), 2],
  ['reads between two elements', (w, n) => w.list[n], 0.5],
  ['stores a fraction among whole numbers', (w, n) => (w.level = n), 0.5],
  ['stores more than 32 bits', (w, n) => (w.level += n), 2 ** 31 - 1],
])('a call that %s gives up, and never a wrong result', (_, act, input) => {
  const owner = {
    list: [0, 0],
    tanks: [new Tank()],
    level: 0,
    run(n) {
      return act(this, n);
    },
  };
  const run = specialise(owner, owner.run);
  expect(run(1)).toBeLessThan(2);
  expect(() => run(input)).toThrow(Unsupported);
});

test('a number that was checked to be whole on one path is checked again after it', () => {
  const owner = {
    kept: 0,
    total: 0,
    keep(share, n) {
      if (n <= 10) return share;
      this.kept = share;
      return this.kept;
    },
    run(n) {
      this.total = this.keep(n / 2, n);
    },
  };
  expect(() => specialise(owner, owner.run)(3)).toThrow(Unsupported);
});

test.each([
  ['allocates', (n) => [n].length],
  [
    'uses a map',
    (
      (map) => (n) =>
        map.get(n)
    )(new Map()),
  ],
  ['builds text', (n) => `${n}`],
  [
    'changes a variable outside it',
    ((total) => (n) => {
      total += n;
      return total;
    })(0),
  ],
  [
    'grows an array',
    (
      (list) => (n) =>
        list.push(n)
    )([]),
  ],
  ['gives an object', () => Math],
  ['takes chance from elsewhere', () => Math.random()],
])('code that %s is refused', (_, run) => {
  expect(() => specialise({}, run)).toThrow(Unsupported);
});
