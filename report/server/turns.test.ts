import { expect, test } from 'vitest';
import { Turns } from './turns.ts';

/** One thread whose tasks take a moment each, and the order in which it got them. */
function thread() {
  const order = [];
  const run = async ({ name }) => {
    order.push(name);
    await new Promise((done) => setTimeout(done, 2));
  };
  return { order, turns: new Turns({ size: 1, run }) };
}

test('a new run goes ahead of the batches that a long one has waiting', async () => {
  const { order, turns } = thread();
  const [long, short] = [1, 2].map(() => turns.share(new AbortController().signal));
  const queued = Array.from({ length: 10 }, () => long.run({ name: 'long' }));
  await Promise.all([...queued, short.run({ name: 'short' })]);
  expect(order).toEqual(['long', 'short', ...Array(9).fill('long')]);
});

test("a cancelled run's waiting batches are never played", async () => {
  const { order, turns } = thread();
  const wanted = new AbortController();
  const [kept, dropped] = [new AbortController(), wanted].map(({ signal }) => turns.share(signal));
  const all = [kept.run({ name: 'kept' }), dropped.run({ name: 'dropped' }), kept.run({ name: 'kept' })];
  wanted.abort();
  expect((await Promise.allSettled(all)).map(({ status }) => status)).toEqual(['fulfilled', 'rejected', 'fulfilled']);
  expect(order).toEqual(['kept', 'kept']);
});
