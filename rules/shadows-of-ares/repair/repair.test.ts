import { expect, test } from 'vitest';
import { mistakes, played } from '../../../test/kit.ts';

const repair = (setup, rules = {}) => ({ system: 'shadows-of-ares', kind: 'repair', rules, setup });
const done = async (setup, faces, rules) => (await played(repair(setup, rules), faces)).metrics;
// With training 3.
const [FAIL, PARTIAL, FULL, WILD] = [
  [1, 2],
  [2, 3],
  [3, 4],
  [6, 6],
];
const STRIP = { task: 'deconstruct', deconstruction: 3, donor_parts: 3 };

test.each([
  ['a wild Deconstruction saves everything', {}, WILD, 1, 3],
  ['a full one gives up another component', {}, FULL, 1, 2],
  ['or the wanted one, if it is alone', { donor_parts: 1 }, FULL, 0, 0],
  ['a partial one loses each component on a 1', {}, [...PARTIAL, 1, 2, 6], 0, 2],
  ['a failure saves one, which may be the wanted one', {}, [...FAIL, 3], 1, 1],
  ['but a lone component is lost', { donor_parts: 1 }, FAIL, 0, 0],
  ['converting costs 1', { convert: true }, [...FULL, 2, 1, 1], 1, 1],
  ['donors are stripped until the component survives', { donors: 5 }, [...FAIL, 1, ...FULL], 1, 3],
])('%s', async (_, setup, faces, success, salvaged) => {
  expect(await done({ ...STRIP, ...setup }, faces)).toMatchObject({ success, salvaged, lasts: 0, uses: 0 });
});

test('under gm_keeps: worst the survivor is never the wanted one', async () => {
  expect(await done(STRIP, FAIL, { gm_keeps: 'worst' })).toMatchObject({ success: 0, salvaged: 1 });
});

test.each([
  ['a wild Construction sets the failure rate to 1', WILD, 1],
  ['a full one leaves what the components give', FULL, 2],
  ['a partial one adds 2', PARTIAL, 4],
])('%s', async (_, faces, rate) => {
  const setup = { task: 'construct', equipment: 'sword', components: ['sharp-1'], construction: 3, max_uses: 0 };
  expect((await played(repair(setup), faces)).lines.at(-1)).toContain(`failure rate ${rate}.`);
});

test('a failed Construction gives nothing to use', async () => {
  expect(await done({ task: 'construct', equipment: 'sword' }, FAIL)).toMatchObject({ success: 0, lasts: 0, uses: 0 });
});

test('uses count the one that breaks the item', async () => {
  const setup = { task: 'wear', failure_rate: 3, max_uses: 3 };
  expect(await done(setup, [3, 2])).toMatchObject({ success: 0, lasts: 0, uses: 2 });
  expect(await done(setup, [3, 3, 3])).toMatchObject({ success: 1, lasts: 1, uses: 3 });
});

const CABIN = {
  equipment: 'pressurized-cabin',
  donor_parts: 2,
  scrap: 1,
  deconstruction: 3,
  construction: 3,
  max_uses: 0,
};

test('by default scrap is converted once the donors are gone, which makes a poorer item', async () => {
  expect(await done(CABIN, [...FULL, ...FULL])).toMatchObject({ donors_used: 1, level: 2 });
  expect(await done(CABIN, [...FAIL, 1, 4, 4, ...FULL])).toMatchObject({ donors_used: 2, level: 1, success: 1 });
});

test.each([
  ['its components', CABIN],
  ['its level', { ...CABIN, components: undefined, level: 3 }],
])('a converted component makes a level 1 item, whatever is written of %s', async (_, item) => {
  expect((await done(item, [4, 4, ...FULL])).level).toBeGreaterThan(1);
  expect((await done({ ...item, convert: true }, [4, 4, ...FULL])).level).toBe(1);
});

test.each(['plain', 'cautious'])('%s tactics leave that scrap alone', async (tactics) => {
  expect(await done({ ...CABIN, tactics }, [...FAIL, 1])).toMatchObject({ donors_used: 1, success: 0 });
});

test('a key that the task does not use is refused', async () => {
  const found = await mistakes(repair({ task: 'wear', equipment: 'sword', donors: 2 }));
  expect(found).toEqual([expect.stringContaining('donors does not apply to task wear')]);
});

test.each([
  [{ full_loses: 2 }, FULL, 1, 1],
  [{ full_loses: 5 }, FULL, 0, 0],
  [{ failure_keeps: 2 }, [...FAIL, 2], 1, 2],
  [{ failure_keeps: 5 }, [...FAIL, 1], 0, 2],
  [{ failure_keeps: 0 }, FAIL, 0, 0],
])('under %j, the roll %j on three components', async (rules, faces, success, salvaged) => {
  expect(await done(STRIP, faces, rules)).toMatchObject({ success, salvaged });
});
