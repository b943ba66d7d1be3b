import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { asIs } from '../../sim/index.ts';
import { callsAlike } from '../../test/kits/specialised.ts';
import { Unsupported } from '../unsupported.ts';
import { specialise } from './index.ts';

afterEach(() => vi.unstubAllGlobals());

const INPUTS = [0, 1, 2, 3, 5, 8, -1, 2, 0, 7, 1, 4];
const ODD_INPUTS = [2 ** 31, 0.5, 1];

function expectAlike(make) {
  for (const rehearses of [false, true]) expect(callsAlike(make, INPUTS, rehearses)).toBe(INPUTS.length);
}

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

class Tank {
  level = 0;
  get isFull() {
    return this.level >= 6;
  }
  set share(tenths) {
    this.level = tenths >> 1;
  }
  fill(amount = 1) {
    this.level += amount;
    return this.level;
  }
}

class LeakyTank extends Tank {
  fill(amount) {
    return super.fill(amount) - this.level--;
  }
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

// Adding 0 turns -0 into 0, as a specialised minimum does.
test('random arithmetic and logic on fields and variables give the same results', () => {
  const { expression } = fc.letrec((tie) => {
    const joined = (operators) =>
      fc
        .tuple(tie('expression'), fc.constantFrom(...operators), tie('expression'))
        .map((parts) => `(${parts.join(' ')})`);
    return {
      expression: fc.oneof(
        { maxDepth: 4 },
        fc.constantFrom(
          'n',
          'x',
          'this.a',
          'this.b',
          'this.flag',
          '0',
          '1',
          '(-3)',
          'true',
          'x++',
          '--this.a',
          'this.twice(x)',
        ),
        joined(['+', '-', '*', '/', '%', '&', '>>', '<', '>=', '===', '!==', '==', '!=']),
        joined(['&&', '||', '??', ',']),
        fc
          .tuple(fc.constantFrom('x =', 'x +=', 'this.a =', 'this.flag ||=', '!', '-'), tie('expression'))
          .map(([a, b]) => `(${a} ${b})`),
        fc.tuple(tie('expression'), tie('expression'), tie('expression')).map(([a, b, c]) => `(${a} ? ${b} : ${c})`),
        fc.tuple(tie('expression'), tie('expression')).map(([a, b]) => `Math.min(${a} + 0, this.twice(${b}) + 0)`),
      ),
    };
  });
  let calls = 0;
  const property = fc.property(expression, expression, expression, fc.constantFrom(0, 0.5), (first, test, last, a) => {
    const run = new Function('n', `let x = ${first.replace(/\bx\b/g, 'n')}; if (${test}) return x; return ${last};`);
    const make = (watch) => watch({ a, b: 2, flag: false, run, twice: (value) => value + value });
    calls += callsAlike(make, [...INPUTS, ...ODD_INPUTS]);
  });
  const numRuns = Number(process.env.FUZZ ?? 300);
  fc.assert(property, { seed: 1, numRuns });
  expect(calls).toBeGreaterThan(numRuns * INPUTS.length);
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

test('fields of any sort are stored, and what is called as it is sees them as they stand', () => {
  expectAlike(() => {
    const tanks = [new Tank(), new LeakyTank()];
    const w = { share: 0.5, limit: undefined, mood: 'calm', isOn: false, tank: undefined, spare: null, list: [1, 2] };
    return {
      w,
      peek: asIs((tank) => JSON.stringify([w, tank]).length),
      run(n) {
        w.share += n / 4;
        w.limit = n > 2 ? n : undefined;
        w.mood = n & 1 ? 'calm' : 'very cross';
        w.isOn = !w.isOn;
        w.tank = n > 4 ? undefined : tanks[n & 1];
        w.spare = n === 2 ? null : tanks[1];
        w.list[n & 1] += 100;
        w[n & 2 ? 'share' : 'limit'] = 3 * n;
        return this.peek(w.tank) + (w.spare?.fill(n) ?? 0);
      },
    };
  });
});

test('a value at hand is not used once a store, a call or a loop may have changed it', () => {
  expectAlike(() => ({
    tanks: [new Tank(), new Tank()],
    list: [1, 2, 3, 4],
    spill(n) {
      while (n-- > 0) this.tanks[0].level++;
    },
    run(n) {
      const [first] = this.tanks;
      let trail = first.level + this.list[2];
      this.tanks[n & 1].level += 3;
      this.list[n & 3]++;
      trail += first.level * this.list[2];
      this.spill(n);
      trail += first.level;
      for (let i = 0; i < n; i++) trail += first.level++;
      if (n > 1) first.level = 2;
      return trail + first.level;
    },
  }));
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
