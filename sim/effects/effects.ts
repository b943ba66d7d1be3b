import { ScriptedDice } from '../dice/scripted.ts';
import { type Mistake, mistakeIn } from '../mistake.ts';
import type { Table } from '../table.ts';
import {
  compileAssignments,
  type EffectScope,
  type EventScope,
  Moment,
  scopeForPlugin,
  scopeOf,
  shown,
} from './effect.ts';
import type { Events, Hook, Hooks, Value, WrittenEffect } from './events.ts';
import { compile } from './expression.ts';

/** Plugins' functions, by the id that an effect's `run` gives. */
export type CodedEffects = Readonly<Record<string, (scope: EffectScope) => void>>;

interface Named {
  readonly name: string;
}

/** The mistakes in an effect's `if` and `do`, found without playing anything. */
export function checkEffect(effect: WrittenEffect, events: Events): { key: 'if' | 'do'; mistake: Mistake }[] {
  const moment = new Moment(undefined as never);
  const scope = scopeOf(events, events.events[effect.when], moment, new ScriptedDice([]), () => 0);
  const checks = {
    if: (text: string) => compile(text, scope, 'flag'),
    do: (text: string) => compileAssignments(text, scope),
  };
  return (['if', 'do'] as const).flatMap((key) => {
    const text = effect[key];
    const mistake = text === undefined ? undefined : mistakeIn(() => checks[key](text));
    return mistake ? [{ key, mistake }] : [];
  });
}

/** The effects in play at one table. It resets whatever they can change, so models need not know what that is. */
export class Effects {
  /** The uses left, and every value that some effect sets. */
  readonly state: { value: number }[] = [];
  private readonly resets: (() => void)[] = [];
  private resetAll: (() => void) | undefined;
  private readonly actors: { events: object; actor: Named }[] = [];
  private readonly changed = new Set<Value<never>>();

  constructor(
    private readonly table: Table,
    private readonly coded: CodedEffects = {},
  ) {}

  /** Call once for every actor, even one without effects. Effects on other sorts of actors' events are passed over. */
  bind<Actor extends Named, Name extends string>(
    events: Events<Actor, Name>,
    actor: Actor,
    effects: readonly WrittenEffect[],
  ): Hooks<Events<Actor, Name>> {
    this.actors.push({ events, actor });
    const hooks = (Object.keys(events.events) as Name[]).map((name) => {
      const own = effects.filter((effect) => effect.when === name);
      return [name, own.length > 0 ? this.hook(events, name, actor, own) : undefined];
    });
    return Object.fromEntries(hooks);
  }

  noteStartingValues(): void {
    for (const { events, actor } of this.actors as { events: Events; actor: never }[]) {
      for (const value of Object.values(events.values).filter((each) => this.changed.has(each))) {
        this.keep({
          get value() {
            return +value.get(actor);
          },
          set value(to) {
            value.set?.(actor, to);
          },
        });
      }
    }
    if (this.resets.length > 0) this.resetAll = allInTurn(this.resets);
  }

  start(): void {
    this.resetAll?.();
  }

  /** Adds to the state, with the value that it has now to start from. */
  private keep(slot: { value: number }): void {
    // In an object, where a specialised model that stands in for another can change it.
    const starting = { value: slot.value };
    this.state.push(slot);
    this.resets.push(() => {
      slot.value = starting.value;
    });
  }

  private hook<Actor extends Named>(
    events: Events<Actor>,
    event: string,
    actor: Actor,
    effects: readonly WrittenEffect[],
  ): Hook<Actor> {
    const moment = new Moment(actor);
    const { table } = this;
    const scope = scopeOf(events, events.events[event], moment, table.dice, () => table.round);
    const fire = allInTurn(effects.map((effect) => gated(effect, this.compile(effect, scope, actor))));
    return (enemy = actor, inHand = 0, first = 0, second = 0, third = 0) => {
      moment.enemy = enemy;
      moment.inHand = inHand;
      moment.first = first;
      moment.second = second;
      moment.third = third;
      fire();
      return moment.inHand;
    };
  }

  private compile<Actor>(effect: WrittenEffect, scope: EventScope<Actor>, owner: Named): () => void {
    const act = this.action(effect, scope, owner);
    const applies = effect.if === undefined ? undefined : compile(effect.if, scope, 'flag');
    if (effect.uses === undefined) return applies ? () => applies() && act() : act;

    const usesLeft = { value: effect.uses };
    this.keep(usesLeft);
    return () => {
      if (usesLeft.value === 0 || applies?.() === 0) return;
      usesLeft.value--;
      act();
    };
  }

  private action<Actor>(effect: WrittenEffect, scope: EventScope<Actor>, owner: Named): () => void {
    const assignments = effect.do === undefined ? [] : compileAssignments(effect.do, scope);
    const actions = assignments.map(({ run }) => run);
    let targets = assignments.map(({ name, target }) => [name, target] as const);
    if (effect.run !== undefined) {
      const [run, seen] = [
        this.coded[effect.run],
        scopeForPlugin(scope, `the effect ${effect.run} on ${effect.when} (${owner.name})`),
      ];
      actions.push(() => run(seen));
      targets = [...scope.names].filter(([, { write }]) => write);
    }
    for (const [, { value }] of targets) if (value) this.changed.add(value);

    const act = allInTurn(actions);
    const { log } = this.table;
    if (!log) return act;
    return () => {
      const before = targets.map(([, target]) => shown(target));
      act();
      const changes = targets.flatMap(([name, target], i) =>
        shown(target) === before[i] ? [] : [`${name} goes from ${before[i]} to ${shown(target)}`],
      );
      const outcome = [...new Set(changes)].join(', ') || 'nothing changes';
      log.say(`${effect.name ?? 'An effect'} (${owner.name}): ${outcome}.`);
    };
  }
}

function gated({ while: isThere }: WrittenEffect, fire: () => void): () => void {
  return isThere ? () => isThere() && fire() : fire;
}

/** One or more actions as one. Unlike a loop, each call in it has one callee; halving keeps it shallow. */
function allInTurn(actions: readonly (() => void)[]): () => void {
  if (actions.length === 1) return actions[0];
  const half = actions.length >> 1;
  const [first, second] = [actions.slice(0, half), actions.slice(half)].map(allInTurn);
  return () => {
    first();
    second();
  };
}
