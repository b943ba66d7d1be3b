import { afterAll, expect, test, vi } from 'vitest';
import { Sampler } from '../sim/sample/sampler.ts';
import { KINDS } from '../test/specimens.ts';
import { Workers } from './pool.ts';

// This makes rules that cannot be specialised an error.
vi.stubEnv('SALVO_DEBUG', '1');
const workers = new Workers(1);
await workers.start();
afterAll(() => workers.close());

test.each(KINDS)('the built worker specialises $title, and counts the same trials', async ({ scenarios }) => {
  const { base, draft } = scenarios.get('starter');
  const task = { job: 'sample', address: draft.context.address, plans: [base.plan], seed: 'test', ahead: Infinity };
  await workers.run({ ...task, first: 0, count: 2 });
  const { batches } = await workers.run({ ...task, first: 2, count: 500 });
  expect(batches).toEqual(new Sampler([base.seat], 'test').play(2, 500));
});
