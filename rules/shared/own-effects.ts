import { checkEffect } from '../../sim/effects/effects.ts';
import type { Events, Table, WrittenEffect } from '../../sim/index.ts';

interface Members {
  readonly members: readonly { readonly plan: { readonly effects: readonly WrittenEffect[] } }[];
}

/**
 * For a part that any of an adventure's party may come to play: each member's own effects on these events, working
 * only while `part.member` is that member's position. One that needs another kind's values, such as an enemy's, is
 * left out.
 */
export function ownEffects(table: Table, events: Events, part: { readonly member: number }): WrittenEffect[] {
  const { members = [] } = (table.options.party ?? {}) as Partial<Members>;
  return members.flatMap(({ plan }, member) =>
    plan.effects
      .filter((effect) => effect.when in events.events && checkEffect(effect, events).length === 0)
      .map((effect) => ({ ...effect, while: () => part.member === member })),
  );
}
