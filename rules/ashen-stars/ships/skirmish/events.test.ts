import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { parseScenario } from '../../../../study/index.ts';
import { byName, sample, sampleQuestion } from '../../../../test/kit.ts';
import { duel, lone, play, ROCKS } from '../../../../test/kits/ashen-stars-skirmish.ts';

const ION_LANCE = { name: 'Ion lance', when: 'showdown-won', if: 'mode == fire', do: 'enemy.output -= 3' };
const LAST_STAND = { name: 'Last stand', when: 'rocked', if: 'enemy.points >= 12', do: 'self.output += 1d6', uses: 1 };

test.each(['plain', 'balanced'])('the Ion lance gives the same numbers as a whomper, under %s', async (style) => {
  const run = (red) => sample({ ...duel(red, {}, ROCKS), tactics: { style, output_spend: 2 } }, { trials: 1000 });
  const lance = await run({ effects: [ION_LANCE] });
  expect(lance).toEqual(await run({ bolt_ons: ['whomper'] }));
  expect(lance['red.win'].value).toBeGreaterThan((await run({}))['red.win'].value);
});

test('a bolt-on of your own works through its effects', async () => {
  const source = { ...duel({ bolt_ons: ['lance'] }), bolt_ons: { lance: { effects: [ION_LANCE] } } };
  expect((await play(source, [4, 3])).blue.output).toBe(11);
});

test('the Last stand adds Output once, when rocked by an enemy on 12 or more', async () => {
  const source = duel(
    { goal: 'destroy', fire_dish: 2 },
    { ...lone(), effects: [LAST_STAND] },
    { ...ROCKS, destroy_points: 99 },
  );
  const { blue, red } = await play(source, [6, 1, 6, 6, 1, 6, 6, 1, 5, 6, 2, 6, 1, 6]);
  expect([red.points > 12, blue.output]).toEqual([true, 14 + 5]);
});

test('an effect can go all in when within 3 points', async () => {
  const allIn = { when: 'before-showdown', if: 'self.target - self.points <= 3', do: 'self.tactics.output_spend = 99' };
  const source = duel({ effects: [allIn] }, {}, { cripple_points: 5 });
  expect((await play(source, [4, 3])).red.output).toBe(14);
  expect((await play(source, [4, 3, 1, 6])).red.output).toBe(0);
});

test('two effects on one roll apply in the order written', async () => {
  const effects = ['roll += 1', 'roll *= 2'].map((change) => ({ when: 'showdown-roll', do: change }));
  expect((await play(duel({ effects }), [2, 5])).story).toContain("Red's ship wins the showdown by 1");
});

test('points that an effect gives can win the fight, and Health that it takes can kill', async () => {
  const gift = { effects: [{ when: 'showdown-lost', do: 'self.points = 12' }] };
  expect((await play(duel(gift), [3, 4])).metrics['red.win']).toBe(1);
  const doomed = lone({ effects: [{ when: 'after-test', do: 'self.health = -12' }] });
  expect((await play(duel({}, doomed, ROCKS), [6, 1, 6])).metrics['blue.gunner.dead']).toBe(1);
});

test('two more Output is measured with under a quarter of the trials of two independent runs', async () => {
  const file = 'test/cases/ashen-stars/ashen-skirmish.yaml';
  const variants = { more: { 'sides.lasers.output': 10 } };
  const scenario = await parseScenario({ ...parse(readFileSync(file, 'utf8')), variants });
  const trials = 100_000;
  const [base, more] = sampleQuestion(scenario.question(), trials).outcomes;
  const chances = [base, more].map(({ estimates }) => byName(estimates)['lasers.win'].value);
  const { stdError } = byName(more.differences)['lasers.win'];
  // For the same error, each of two independent runs would need this many trials of its variant.
  const each = chances.reduce((variance, chance) => variance + chance * (1 - chance), 0) / stdError ** 2;
  expect(each / trials).toBeGreaterThan(4.4);
});

test("a spec that an effect changes counts in the next award, on either ship's side of it", async () => {
  const pointsAfter = async (change) =>
    (await play(duel({ effects: [{ when: 'turn-start', do: change }] }), [4, 3])).red.points;
  expect(await pointsAfter('self.fire_dish += 2')).toBe(4);
  expect(await pointsAfter('enemy.fire_take += 3')).toBe(5);
  expect(await pointsAfter('self.fire_take += 3')).toBe(2);
});

test('the medic treats a wound that an effect dealt', async () => {
  const medic = { post: 'medic', effects: [{ when: 'after-test', do: 'self.health = 3' }] };
  const red = { crew: [medic], tactics: { style: 'plain', heal_at: 4, medic_spend: 2 } };
  expect((await play(duel(red, {}, ROCKS), [1, 6, 6])).red.crew[0].health).toBe(5);
});
