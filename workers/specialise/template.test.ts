import { expect, test } from 'vitest';
import { asIs } from '../../sim/index.ts';
import { Unsupported } from '../unsupported.ts';
import { Template } from './index.ts';

const [LIGHT, HEAVY, HUGE] = [{ damage: 1 }, { damage: 5 }, { damage: 9 }];

function shipWith({ hull = 10, weapon = LIGHT, shields = [1, 2], tuning = 1, toll = 0, pilot = 'Ada' } = {}) {
  const purse = { coins: hull };
  return {
    hull,
    weapon,
    shields,
    pilot,
    purse,
    table: Int32Array.of(tuning, 2 * tuning),
    pay: () => {
      purse.coins -= toll;
    },
    hit(n) {
      this.pay();
      this.hull -= this.weapon.damage * this.table[n & 1] - this.shields[n & 1];
      return this.hull + this.purse.coins;
    },
  };
}

function templateOf(...examples) {
  const ship = shipWith();
  return new Template(ship, ship.hit, ship, shipWith(), examples.map(shipWith));
}

test('it stands in for any model that differs as the examples do, again and again', () => {
  const template = templateOf({ hull: 7 }, { weapon: HEAVY }, { shields: [0, 2] });
  const guests = [{ hull: 99, tuning: 3 }, { weapon: HEAVY, shields: [4, 4], pilot: 'Bo' }, {}];
  const changes = guests.map((guest) => template.fit(shipWith(guest)));
  for (const i of [0, 1, 2, 1, 0]) {
    const plain = shipWith(guests[i]);
    changes[i]();
    expect([0, 1, 2].map((n) => template.run(n))).toEqual([0, 1, 2].map((n) => plain.hit(n)));
  }
  expect([LIGHT, HEAVY]).toEqual([{ damage: 1 }, { damage: 5 }]);
});

test.each([
  ['a number that was the same in every example', { shields: [1, 3] }],
  ['a shared object that no example had', { weapon: HUGE }],
  ['a longer list', { shields: [1, 2, 3] }],
  ['a closure over another number', { toll: 1 }],
  ['nothing in place of an object', { weapon: null }],
])('it does not fit a model with %s', (_, guest) => {
  expect(templateOf({ hull: 7 }, { weapon: HEAVY }).fit(shipWith(guest))).toBeUndefined();
});

test("an object's own getter must close over what the guest's does", () => {
  const make = (toll, coins) => {
    const purse = { coins };
    const gate = {
      get left() {
        return purse.coins - toll;
      },
    };
    return {
      gate,
      run() {
        return this.gate.left;
      },
    };
  };
  const model = make(1, 5);
  const template = new Template(model, model.run, model, make(1, 5), [make(1, 6)]);
  template.fit(make(1, 9))();
  expect(template.run()).toBe(8);
  expect(template.fit(make(2, 9))).toBeUndefined();
});

test('a model is refused if a function that is called as it is could read what is not copied', () => {
  const peek = asIs((ship) => ship.secret);
  const make = () => ({
    secret: 1,
    run() {
      return peek(this);
    },
  });
  const model = make();
  expect(() => new Template(model, model.run, model, make(), [])).toThrow(Unsupported);
});
