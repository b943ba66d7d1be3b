import { expect, test } from 'vitest';
import { run } from '../../study/index.ts';
import { played } from '../../test/kit.ts';
import { toy } from '../../test/kits/toy.ts';

const totalWith = async (effects, faces) =>
  (await played(await toy({ count: faces.length, effects }), faces)).metrics.total;
const meanOf = async (scenario) => (await run(scenario, { method: 'exact' })).answers[0].outcomes[0].estimates[1].value;

test('two effects on one roll both apply, in the order written', async () => {
  const [add, double] = ['roll += 1', 'roll *= 2'].map((action) => ({ when: 'rolled', do: action }));
  expect(await totalWith([add, double], [3])).toBe(8);
  expect(await totalWith([double, add], [3])).toBe(7);
});

test('a use is spent only when the condition holds', async () => {
  const effect = { when: 'rolled', if: 'roll == 1', do: 'roll = 10', uses: 1 };
  expect(await totalWith([effect], [2, 1, 1])).toBe(13);
});

test('an effect is told in the replay', async () => {
  const { lines } = await played(
    await toy({ effects: [{ name: 'Luck', when: 'rolled', do: 'roll += 1d4; roll -= 1' }] }),
    [2, 4],
  );
  expect(lines).toEqual(['Luck (Thrower): roll goes from 2 to 5.']);
});

test('uses and the round are solved exactly', async () => {
  expect(await meanOf(await toy({ count: 3, effects: [{ when: 'rolled', do: 'roll = 0', uses: 2 }] }))).toBeCloseTo(
    3.5,
    12,
  );
  expect(await meanOf(await toy({ count: 3, effects: [{ when: 'rolled', do: 'roll = round' }] }))).toBeCloseTo(6, 12);
});

test('effects that feed each other end, within bounds', async () => {
  const grow = { when: 'rolled', do: 'roll *= roll; roll *= roll; roll *= roll; roll *= roll' };
  expect(await totalWith([grow, grow], [6])).toBe(1_000_000);
});

test("a plugin's function and a plugin's tactics apply", async () => {
  expect(await meanOf(await toy({ effects: [{ when: 'rolled', run: 'at-least-three' }] }))).toBeCloseTo(4, 12);
  expect(await meanOf(await toy({ tactics: 'lucky' }))).toBeCloseTo(4.5, 12);
  await expect(toy({ effects: [{ when: 'rolled', run: 'constructor' }] })).rejects.toThrow('unknown plugin function');
});
