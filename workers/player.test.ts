import { expect, test, vi } from 'vitest';
import { Player } from './player.ts';

/** Which of these trial loops have been replaced after a batch for each, and one more. */
async function specialisedAmong(...functions) {
  vi.stubEnv('SALVO_DEBUG', '');
  const loops = functions.map((playTrials) => ({ playTrials, layout: { metrics: [] } }));
  const player = new Player({ loops, play: () => [] });
  const order = { plans: loops.map(() => ''), seed: '', first: 0, count: 2, ahead: Infinity };
  for (let batch = 0; batch <= loops.length; batch++) await player.play(order);
  return loops.map(({ playTrials }, i) => playTrials !== functions[i]);
}

test('once a variant cannot be specialised, no time is spent on the rest', async () => {
  const [plain, allocating] = [(first) => first, (first) => [first]];
  expect(await specialisedAmong(plain, plain, plain)).toEqual([true, true, true]);
  expect(await specialisedAmong(plain, allocating, plain)).toEqual([true, false, false]);
});
