import { expect, test, vi } from 'vitest';
import { ROUNDS } from '../rules/shared/measures.ts';
import { DONE } from '../sim/index.ts';
import { Sampler } from '../sim/sample/sampler.ts';
import { Host } from './host.ts';
import { Player } from './player.ts';

/** Which of these trial loops have been replaced after a batch for each, and one more. */
async function specialisedAmong(...functions) {
  vi.stubEnv('SALVO_DEBUG', '');
  const loops = functions.map((playTrials) => ({ playTrials, rehearse() {}, layout: { metrics: [] } }));
  const player = new Player(() => ({ loops, play: () => [] }));
  const order = { plans: loops.map(() => ''), seed: '', first: 0, count: 2, ahead: Infinity };
  for (let batch = 0; batch <= loops.length; batch++) await player.play(order);
  return loops.map(({ playTrials }, i) => playTrials !== functions[i]);
}

test('a trial that specialised rules cannot play is counted all the same, by a player and by a host', async () => {
  vi.stubEnv('SALVO_DEBUG', '');
  // Only trials from 1,000 on pass 32 bits, and no rehearsal gets that far.
  const seat = ({ dice }) => {
    const now = { total: 0 };
    return {
      maxRounds: 1,
      start() {
        now.total = 0;
      },
      step() {
        now.total = dice.die(6) * (dice.pairLow < 500 ? 1 : 2 ** 30);
        return DONE;
      },
      track: (out) => out.count(ROUNDS, now.total),
      report: (out) => out.count(ROUNDS, now.total),
    };
  };
  const build = vi.fn((_, seed = 'x') => new Sampler([seat], seed));
  for (const player of [new Player(build), await Host.of([['']], build)]) {
    const built = [];
    for (const first of [0, 100, 990, 2000]) {
      const wanted = build().play(first, 50);
      build.mockClear();
      expect((await player.play({ plans: [''], seed: 'x', first, count: 50, ahead: Infinity })).batches).toEqual(
        wanted,
      );
      built.push(build.mock.calls.length);
    }
    expect(built.slice(1)).toEqual([0, 1, 0]);
  }
});

test('once a variant cannot be specialised, no time is spent on the rest', async () => {
  const [plain, allocating] = [(first) => first, (first) => [first]];
  expect(await specialisedAmong(plain, plain, plain)).toEqual([true, true, true]);
  expect(await specialisedAmong(plain, allocating, plain)).toEqual([true, false, false]);
});
