import type { Estimate } from '../run/answer.ts';

/**
 * A scene's metric among the adventures that reach or play that scene, rather than among all. The interval scales
 * the metric's own, which overstates it a little: the two rise and fall together.
 */
export function given(
  estimate: Estimate,
  all: readonly Estimate[],
  condition: 'reached' | 'played',
): Estimate | undefined {
  const share = all.find(({ name }) => name === `${estimate.scene}.${condition}`)?.value;
  if (!share) return undefined;
  const scaled = (value: number): number => Math.min(value / share, estimate.isChance ? 1 : Infinity);
  const { value, low, high, stdError } = estimate;
  return { ...estimate, value: scaled(value), low: scaled(low), high: scaled(high), stdError: stdError / share };
}

/** A fight's risks for a party that gets to it, beside those for a fresh party. Other scenes have none. */
export function risksIn(all: readonly Estimate[], scene: string): { label: string; here: Estimate; fresh: Estimate }[] {
  const named = (name: string): Estimate | undefined => all.find((estimate) => estimate.name === `${scene}.${name}`);
  return Object.entries({ through: 'comes through', 'party.any_death': 'someone dies' }).flatMap(([name, label]) => {
    const [own, fresh] = [named(name), named(`fresh.${name}`)];
    const here = own && given(own, all, 'played');
    return here && fresh ? { label, here, fresh } : [];
  });
}
