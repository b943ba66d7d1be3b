import { checkEffect } from '../../sim/effects/effects.ts';
import type { Events, Table, WrittenEffect } from '../../sim/index.ts';
import type { Desk } from './game.ts';

interface Members {
  readonly members: readonly { readonly plan: { readonly effects: readonly WrittenEffect[] } }[];
}

/**
 * For a part that any of an adventure's party may come to play: each member's own effects on these events, working
 * only while `part.member` is that member's position. One that needs another kind's values, such as an enemy's, is
 * left out, which the scene's casting tells with `warnOfEffectsLeftOut`.
 */
export function ownEffects(table: Table, events: Events, part: { readonly member: number }): WrittenEffect[] {
  const { members = [] } = (table.options.party ?? {}) as Partial<Members>;
  return members.flatMap(({ plan }, member) =>
    plan.effects
      .filter((effect) => effect.when in events.events && checkEffect(effect, events).length === 0)
      .map((effect) => ({ ...effect, while: () => part.member === member })),
  );
}

/** For a kind that shares an event's name with another. `members` are those who may come to play the part. */
export function warnOfEffectsLeftOut(
  members: readonly { readonly name: string; readonly effects: readonly WrittenEffect[] }[],
  events: Events,
  kind: string,
  desk: Desk,
): void {
  for (const { name, effects } of members) {
    for (const effect of effects.filter(({ when }) => when in events.events)) {
      const [first] = checkEffect(effect, events);
      if (!first) continue;
      const which = effect.name === undefined ? `on ${effect.when}` : `"${effect.name}"`;
      // The nearest name that the message goes on to suggest would mislead: this one is right in another kind.
      const [reason] = first.mistake.message.split(';');
      desk.warn(`${name}'s effect ${which} is left out of a ${kind}: ${reason}.`);
    }
  }
}
