import { expect } from 'vitest';
import { specialise } from '../../workers/specialise/index.ts';
import { Unsupported } from '../../workers/unsupported.ts';

/**
 * Runs one object's `run` as it is and another's specialised, comparing results and state after every call, and gives
 * how many calls agreed. The specialised one may give up only where the other, in an object that `make` passes to
 * `watch`, indexes past an array or stores a number that is not a 32-bit integer. If it `rehearses`, the
 * first call is the rehearsal, and what that does not reach is built later.
 */
export function callsAlike(make, inputs, rehearses = false) {
  const seen = { oddity: false, minusZero: false };
  const watch = (object) =>
    new Proxy(object, {
      get(target, key, self) {
        seen.oddity ||= Array.isArray(target) && typeof key === 'string' && !(key in target) && key !== 'toJSON';
        return Reflect.get(target, key, self);
      },
      set(target, key, value, self) {
        seen.oddity ||= typeof value === 'number' && (value | 0) !== value;
        seen.minusZero ||= Object.is(value, -0);
        return Reflect.set(target, key, value, self);
      },
    });
  const [plain, owner] = [make(watch), make((object) => object)];
  let calls = 0;
  const compare = (run, input) => {
    seen.oddity = false;
    const wanted = plain.run(input);
    // The specialised one stores 0.
    if (seen.minusZero) throw new Unsupported();
    expect([run(input), JSON.stringify(owner)], `run(${input})`).toEqual([wanted, JSON.stringify(plain)]);
    calls++;
  };
  try {
    const run = specialise(owner, owner.run, rehearses ? (counting) => compare(counting, inputs[0]) : undefined);
    for (const input of inputs.slice(calls)) compare(run, input);
  } catch (error) {
    if (!(error instanceof Unsupported && (seen.oddity || seen.minusZero))) throw error;
  }
  return calls;
}

export const INPUTS = [0, 1, 2, 3, 5, 8, -1, 2, 0, 7, 1, 4];

export function expectAlike(make) {
  for (const rehearses of [false, true]) expect(callsAlike(make, INPUTS, rehearses)).toBe(INPUTS.length);
}

export class Tank {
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

export class LeakyTank extends Tank {
  fill(amount) {
    return super.fill(amount) - this.level--;
  }
}
