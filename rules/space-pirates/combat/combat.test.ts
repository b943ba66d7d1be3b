import fc from 'fast-check';
import { expect, test } from 'vitest';
import { exact, mistakes, played } from '../../../test/kit.ts';
import { pools } from '../../../test/witnesses/space-pirates/faces.ts';

const side = ({ tactics, members, ...member }) => ({ tactics, members: members ?? [{ mercenary: 4, ...member }] });
const fight = (red, blue, more = {}) => ({
  system: 'space-pirates',
  kind: 'combat',
  tactics: 'plain',
  sides: { red: side(red), blue: side(blue) },
  ...more,
});
const outcome = async (scenario, rolls) => (await played(scenario, pools(rolls))).metrics;
const stubborn = { pirate_dice: 1, tactics: { escalate: true } };

test("Rakzak wins the book's haggle in three rounds for three pirate dice", async () => {
  const employer = { trader: 4, pirate_dice: 1, tactics: { spend: 1 } };
  const rakzak = { trader: 5, pirate_dice: 3, tactics: { spend: 1, reserve: 3, escalate: true } };
  const faces = '3 5 5 7 7 9  2 2 4 3 10  1 2 6 7  2 7 4 6 6 8 9  1 5 7 9  3 4 4 6 6 6 10'.split(/ +/).map(Number);
  const { metrics, lines } = await played(fight(employer, rakzak, { setup: { profile: 'trader' } }), faces);
  expect(metrics).toMatchObject({
    'blue.win': 1,
    rounds: 3,
    'blue.pirate_dice': 3,
    'blue.damage': 1,
    'red.all_down': 1,
  });
  expect(lines).toContain('Pirate loses 3 toughness and has 1 left.');
});

test('a loser who accepts takes the whole loss and is beaten', async () => {
  const metrics = await outcome(fight({}, {}), '3/4 1/4');
  expect(metrics).toMatchObject({ 'red.win': 1, 'blue.damage': 2, 'blue.all_down': 0, 'ending.conceded': 1 });
});

test('a first tie wins the attacker the conflict, costs him 1 and cannot be escalated', async () => {
  const metrics = await outcome(fight(stubborn, {}, { setup: { attacker: 'blue' } }), '2/4 2/4');
  expect(metrics).toMatchObject({ 'blue.win': 1, 'blue.damage': 1, escalated: 0, 'ending.tie': 1 });
});

test('a later tie costs the attacker 1 and the conflict goes on, unless ties are decisive', async () => {
  expect(await outcome(fight({}, stubborn), '3/4 1/4 2/4 2/4 0/4 3/4')).toMatchObject({ 'blue.win': 1, rounds: 3 });
  const decisive = fight({}, stubborn, { rules: { tie: 'decisive' } });
  expect(await outcome(decisive, '3/4 1/4 2/4 2/4')).toMatchObject({ 'red.win': 1, 'red.damage': 1 });
});

test('under attacker-loses a tie is a loss by 1, open to escalation', async () => {
  const rules = { tie: 'attacker-loses' };
  expect(await outcome(fight({}, {}, { rules }), '2/4 2/4')).toMatchObject({ 'blue.win': 1, 'red.damage': 1 });
  expect(await outcome(fight(stubborn, {}, { rules }), '2/4 2/4 4/4 0/4')).toMatchObject({ 'red.win': 1 });
});

test('a loss that would reach 0 can be escalated, unless the ruling forbids it', async () => {
  expect((await outcome(fight({}, stubborn), '4/4 0/4 0/4 4/4'))['blue.win']).toBe(1);
  const strict = fight({}, stubborn, { rules: { escalate_from_zero: false } });
  expect(await outcome(strict, '4/4 0/4')).toMatchObject({ 'red.win': 1, 'ending.worn_down': 1 });
});

test('nobody escalates on a last point of toughness', async () => {
  expect((await outcome(fight({}, { ...stubborn, toughness: 1 }), '2/4 1/4')).escalated).toBe(0);
});

test('a pirate die restores 2 toughness, which does not lessen the damage counted', async () => {
  const healer = { pirate_dice: 2, tactics: { escalate: true, heal_at: 1 } };
  const metrics = await outcome(fight({}, healer), '1/4 0/4 2/4 0/4 2/4 0/4 1/4 0/4');
  expect(metrics).toMatchObject({ rounds: 4, 'blue.damage': 6, 'blue.pirate_dice': 2 });
});

test('pirate dice are spent only while the pool is below the limit', async () => {
  const metrics = await outcome(fight({ mercenary: 7, pirate_dice: 5, tactics: { spend: 5 } }, {}), '5/10 0/4');
  expect(metrics['red.pirate_dice']).toBe(2);
});

test('a weapon bonus counts for mercenary only', async () => {
  const native = { members: [{ npc: 'native' }] };
  expect((await outcome(fight(native, {}), '6/6 0/4'))['red.win']).toBe(1);
  expect((await outcome(fight(native, { trader: 1 }, { setup: { profile: 'trader' } }), '4/4 0/1'))['red.win']).toBe(1);
});

test('an obstacle rolls nothing and always scores its hits', async () => {
  const metrics = await outcome(fight({}, { members: [{ difficulty: 'difficult' }] }), '1/4');
  expect(metrics).toMatchObject({ 'blue.win': 1, 'red.damage': 2 });
});

test('members step up in order, and a winner whom a tie leaves at 0 is out too', async () => {
  const red = {
    members: [
      { name: 'Ann', mercenary: 1, toughness: 1 },
      { name: 'Bo', mercenary: 2 },
    ],
  };
  const metrics = await outcome(fight(red, { count: 2 }), '0/1 0/4 2/2 0/4');
  expect(metrics).toMatchObject({ 'red.win': 1, 'red.Ann.down': 1, 'red.Bo.beaten': 0, rounds: 2 });
});

test('if nobody is left on either side, the winner of the last conflict wins', async () => {
  expect(await outcome(fight({ toughness: 1 }, {}), '1/4 1/4')).toMatchObject({ 'red.win': 1, 'red.all_down': 1 });
});

test('an effect that takes the last toughness ends the conflict, and one on going down can undo it', async () => {
  const poison = { effects: [{ when: 'round-start', do: 'enemy.toughness -= 4', uses: 1 }] };
  expect((await played(fight(poison, {}), [])).metrics).toMatchObject({ 'red.win': 1, 'blue.damage': 4 });
  const undying = { effects: [{ when: 'down', do: 'self.toughness = 1', uses: 1 }] };
  expect((await outcome(fight(poison, undying), '0/4 1/4'))['blue.win']).toBe(1);
});

test('an effect can set a tactic', async () => {
  const proud = {
    pirate_dice: 1,
    effects: [{ when: 'after-roll', if: 'hits > 0', do: 'self.tactics.escalate = true' }],
  };
  expect((await outcome(fight({}, proud), '2/4 0/4')).escalated).toBe(0);
  expect((await outcome(fight({}, proud), '2/4 1/4 4/4 0/4')).escalated).toBe(1);
});

test('one more die never hurts', async () => {
  const pirate = fc.record({ mercenary: fc.nat(6), toughness: fc.integer({ min: 1, max: 4 }), pirate_dice: fc.nat(2) });
  const property = fc.asyncProperty(pirate, pirate, async (red, blue) => {
    const wins = async (bonus) => (await exact(fight({ ...red, bonus, tactics: { escalate: true } }, blue)))['red.win'];
    expect((await wins(1)) + 1e-9).toBeGreaterThan(await wins(0));
  });
  await fc.assert(property, { seed: 1, numRuns: 15 });
});

test('an obstacle with a profile, and more toughness left than there is, are refused', async () => {
  const found = await mistakes(fight({ difficulty: 2 }, { toughness_left: 5 }));
  expect(found).toEqual([expect.stringMatching(/mercenary does not apply/), expect.stringMatching(/toughness_left/)]);
});
