import fc from 'fast-check';
import jstat from 'jstat';
import { expect, test } from 'vitest';
import { poolOf } from './notation.ts';
import { SeededDice } from './seeded.ts';
import { Threefry } from './threefry.ts';

const tailOf = (counts, expected) =>
  1 -
  jstat.chisquare.cdf(
    counts.reduce((sum, count, i) => sum + (count - expected[i]) ** 2 / expected[i], 0),
    counts.length - 1,
  );

function drawAt(dice, { trial, scene = 0, round = 1, actor = 0, count = 0 }) {
  dice.startTrial(trial);
  dice.startScene(scene);
  dice.startRound(round);
  dice.turn(actor);
  for (let i = 0; i < count; i++) dice.draw();
  return dice.draw();
}

const address = fc.record({
  trial: fc.maxSafeNat().map((n) => n % 1e12),
  scene: fc.nat(99),
  round: fc.nat(10_000),
  actor: fc.nat(4000),
  count: fc.nat(20),
});

test.each([
  [0, 0, 0, 0, 0x6b200159, 0x99ba4efe],
  [-1, -1, -1, -1, 0x1cb996fc, 0xbb002be7],
  [0x13198a2e, 0x03707344, 0x243f6a88, 0x85a308d3 | 0, 0xc4923a9c, 0x483df7a0],
])('Threefry gives its published answers', (key0, key1, low, high, ...expected) => {
  const cipher = new Threefry(key0, key1);
  cipher.encrypt(low, high);
  expect([cipher.low >>> 0, cipher.high >>> 0]).toEqual(expected);
});

test('a draw depends on its address alone, and on every part of it', () => {
  const used = new SeededDice('x');
  const property = fc.property(address, address, (earlier, at) => {
    drawAt(used, earlier);
    const draw = drawAt(used, at);
    expect(drawAt(new SeededDice('x'), at)).toBe(draw);
    for (const part of Object.keys(at)) expect(drawAt(used, { ...at, [part]: at[part] + 2 })).not.toBe(draw);
    expect(drawAt(used, { ...at, trial: at.trial + 2 ** 33 })).not.toBe(draw);
  });
  fc.assert(property, { seed: 1 });
});

test('the odd trial of a pair sees every die and pool upside down', () => {
  const dice = new SeededDice('x');
  const pool = poolOf('3d6');
  const property = fc.property(address, fc.integer({ min: 1, max: 1000 }), ({ trial }, sides) => {
    const [even, odd] = [0, 1].map((half) => {
      dice.startTrial(2 * trial + half);
      return [dice.die(sides), dice.roll(pool)];
    });
    expect([even[0] + odd[0], even[1] + odd[1]]).toEqual([sides + 1, 21]);
  });
  fc.assert(property, { seed: 1, numRuns: 1000 });
});

test.each([
  ['the first draw of a turn', 0],
  ['a later draw', 3],
])('each die from d2 to d100 is fair as %s', (_, skipped) => {
  const dice = new SeededDice('fair');
  const tails = [];
  let trial = 0;
  for (let sides = 2; sides <= 100; sides++) {
    const pool = poolOf(`1d${sides}`);
    for (const roll of [() => dice.die(sides), () => dice.roll(pool)]) {
      const counts = new Array(sides).fill(0);
      for (let i = 0; i < 500 * sides; i++) {
        // Even trials only: a mirrored pair is fair by construction.
        if (i % 10 === 0) dice.startTrial(2 * trial++);
        dice.startRound(1 + (i % 5));
        dice.turn(i % 2);
        for (let draw = 0; draw < skipped; draw++) dice.draw();
        counts[roll() - 1]++;
      }
      tails.push(tailOf(counts, new Array(sides).fill(500)));
    }
  }
  expect(Math.min(...tails)).toBeGreaterThan(0.01 / tails.length);
  // Nor are they too even.
  expect(tails.reduce((a, b) => a + b) / tails.length).toBeCloseTo(0.5, 1);
});

test.each([
  ['seeds 1 and 2', ['1', {}], ['2', {}]],
  ['seeds 1 and 11', ['1', {}], ['11', {}]],
  ['seeds 2 and 11', ['2', {}], ['11', {}]],
  ['two rounds', ['1', {}], ['1', { round: 2 }]],
  ['two actors', ['1', {}], ['1', { actor: 1 }]],
  ['two scenes', ['1', {}], ['1', { scene: 1 }]],
  ['two draws of a turn', ['1', {}], ['1', { count: 1 }]],
])('%s give unrelated dice', (_, ...streams) => {
  const counts = new Array(256).fill(0);
  const dice = streams.map(([seed]) => new SeededDice(seed));
  for (let trial = 0; trial < 2 * 51_200; trial += 2) {
    const [a, b] = streams.map(([, at], i) => drawAt(dice[i], { trial, ...at }) >>> 28);
    counts[16 * a + b]++;
  }
  expect(tailOf(counts, new Array(256).fill(200))).toBeGreaterThan(1e-4);
});
