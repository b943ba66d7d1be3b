import { expect, test, vi } from 'vitest';
import { Sampler } from '../sim/sample/sampler.ts';
import { parseScenario } from '../study/index.ts';
import { Host } from './host.ts';

test('a host plays the ships that it fits, effects and variants and all, and leaves the rest plain', async () => {
  const lance = { when: 'showdown-won', if: 'mode == fire', do: 'enemy.output -= 1d3' };
  const seats = new Map();
  const plansOf = async (set) => {
    const sides = { lasers: { ship: 'hammer', goal: 'cripple' }, raiders: { ship: 'rampart', goal: 'cripple' } };
    const variants = { tough: { 'rules.rock_threshold': 4 } };
    const written = { system: 'ashen-stars', kind: 'skirmish', sides, effects: [lance], variants };
    const { cases } = (await parseScenario(written, { set })).question();
    for (const { plan, seat } of cases) seats.set(plan, seat);
    return cases.map(({ plan }) => plan);
  };
  const against = (ours, theirs) => plansOf({ 'sides.lasers.ship': ours, 'sides.raiders.ship': theirs });
  const plain = (plans, seed) =>
    new Sampler(
      plans.map((plan) => seats.get(plan)),
      seed,
    );
  const playedPlain = vi.fn();
  const build = (plans, seed) => {
    const sampler = plain(plans, seed);
    if (seed === 'guest') vi.spyOn(sampler, 'play').mockImplementation(playedPlain);
    return sampler;
  };
  const examples = [
    await against('hammer', 'rampart'),
    await against('junker', 'miser'),
    await against('miser', 'speeder'),
  ];
  const host = await Host.of(examples, build);
  const play = (plans) => host.play({ plans, seed: 'guest', first: 100, count: 1001 }).batches;

  for (const plans of [await against('speeder', 'junker'), await against('hauler', 'hammer'), examples[0]]) {
    expect(play(plans)).toEqual(plain(plans, 'guest').play(100, 1001));
  }
  expect(playedPlain).not.toHaveBeenCalled();
  play(await plansOf({ 'rules.egg_bonus': 1 }));
  play(await plansOf({ effects: [{ ...lance, do: 'enemy.output -= 2' }] }));
  expect(playedPlain).toHaveBeenCalledTimes(2);
});
