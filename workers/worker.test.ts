import { afterAll, expect, test, vi } from 'vitest';
import { Sampler } from '../sim/sample/sampler.ts';
import { parseScenario } from '../study/index.ts';
import { KINDS } from '../test/specimens.ts';
import { Workers } from './pool.ts';

// This makes rules that cannot be specialised an error.
vi.stubEnv('SALVO_DEBUG', '1');
const workers = new Workers(1);
await workers.start();
afterAll(() => workers.close());

async function expectSameSpecialised({ base, draft }) {
  const task = { job: 'sample', address: draft.context.address, plans: [base.plan], seed: 'test', ahead: Infinity };
  await workers.run({ ...task, first: 0, count: 2 });
  const { batches } = await workers.run({ ...task, first: 2, count: 500 });
  expect(batches).toEqual(new Sampler([base.seat], 'test').play(2, 500));
}

test.each(KINDS)('the built worker specialises $title, and counts the same trials', ({ scenarios }) =>
  expectSameSpecialised(scenarios.get('starter')),
);

test('a fight stays specialised when the last in line falls with a shield', async () => {
  const crew = { members: [{ name: 'Niko' }, { name: 'Bowie', armor: 'riot-shield' }] };
  const sides = { crew, ape: { members: [{ npc: 'apsis-ape' }] } };
  await expectSameSpecialised(await parseScenario({ system: 'death-in-space', kind: 'combat', sides }));
});
