import type * as z from 'zod';
import type { Game, Written } from '../../rules/shared/game.ts';
import { ScriptedDice } from '../../sim/dice/scripted.ts';
import type { Models } from '../../sim/index.ts';
import { type Layout, layoutOf } from '../../sim/layout.ts';
import { findName } from '../../sim/names.ts';
import { type Seat, Table } from '../../sim/table.ts';
import { type Address, type Shelf, seatFor } from '../../workers/shelf.ts';
import { Inliner } from './files.ts';
import { follow, put, type Setting, type Stride } from './paths.ts';
import { Problems, refuse } from './problems.ts';
import { Resolver } from './resolve.ts';
import { schemaOf } from './schema.ts';
import { valuesToSweep } from './sweep.ts';
import { type Known, knownIn, Tidier } from './tidy.ts';
import { type Tree, textOf } from './tree.ts';

/** What every draft of one scenario shares. */
export interface Context {
  readonly shelf: Shelf;
  readonly address: Address;
  readonly game: Game;
  readonly models: Models;
  /** Where the files that the scenario names are looked for. */
  readonly folder: string;
  /** No file outside this folder is read. */
  readonly root?: string;
}

/** One scenario, ready to play. */
export interface Case {
  /** As the user wrote it, in the schema's spelling and with other files' contents in place. */
  readonly written: Written;
  /** With every default filled in. */
  readonly filled: Written;
  /** JSON. */
  readonly plan: string;
  readonly seat: Seat;
  readonly layout: Layout;
  readonly assumptions: readonly string[];
  readonly warnings: readonly string[];
}

/** A scenario without variants or a sweep, which paths can still change. Its methods throw `BadInput`. */
export class Draft {
  readonly schema: z.ZodObject;

  constructor(
    readonly context: Context,
    readonly tree: Tree,
    readonly known: Known = knownIn(tree, context.game, Object.keys(context.shelf.coded)),
  ) {
    this.schema = schemaOf(context.game, context.address.kind);
  }

  /** A copy with these changes. */
  with(settings: readonly Setting[]): Draft {
    const problems = new Problems();
    const changed = settings
      .flatMap((setting) => this.forEachSide(setting))
      .reduce<Draft>((draft, setting) => problems.gather(() => draft.set(setting)) ?? draft, this);
    problems.throwIfAny();
    return changed;
  }

  follow(path: Omit<Setting, 'value'>): Stride[] {
    return follow(this.tree, this.schema, this.forEachSide(path)[0], this.known);
  }

  /** The values that a list, a range or a group stands for at a path, each with its label for results. */
  sweep(setting: Setting): { value: Tree; label: string | number }[] {
    const strides = this.follow(setting);
    const { schema } = strides[strides.length - 1];
    const path = strides.map(({ key }) => key);
    const problems = new Problems();
    const tidier = new Tidier(this.known, problems);
    const values = valuesToSweep(setting.value, schema, this.context.game, this.known).map((written) => {
      const value = this.inlined(strides, written);
      const data =
        findName(textOf(value) ?? '', Object.keys(this.context.shelf.tactics)) ?? tidier.tidy(value, schema, path);
      const label =
        typeof data === 'object' ? (typeof written.value === 'string' ? written.value : JSON.stringify(data)) : data;
      return { value, label: typeof label === 'number' ? label : String(label) };
    });
    const labels = new Set<unknown>();
    for (const { label, value } of problems.found.length > 0 ? [] : values) {
      if (labels.size === labels.add(label).size) problems.add(value.place, `${label} is listed twice`);
    }
    problems.throwIfAny();
    return values;
  }

  resolve(): Case {
    return new Resolver(this).resolve();
  }

  /** As `resolve`, but quicker, as it builds no model. */
  check(): void {
    new Resolver(this).check();
  }

  /** Builds a plan's model once, to learn what it reports. */
  seated(plan: string): Pick<Case, 'plan' | 'seat' | 'layout'> {
    const { models, address, shelf } = this.context;
    const seat = seatFor(models, address.kind, plan);
    return { plan, seat, layout: layoutOf(new Table(seat, new ScriptedDice([]), { coded: shelf.coded }).model) };
  }

  /** A setting's value, read from the file that it names if it names one. */
  contentOf(setting: Setting): Tree {
    return this.inlined(this.follow(setting), setting.value);
  }

  /** `sides.*.goal` stands for the goal of each side. */
  private forEachSide<Change extends Pick<Setting, 'path'>>(change: Change): Change[] {
    const rest = /^sides\.\*(\..+)/i.exec(change.path)?.[1];
    const { sides } = this.known;
    return rest && sides.length > 0 ? sides.map((side) => ({ ...change, path: `sides.${side}${rest}` })) : [change];
  }

  private set(setting: Setting): Draft {
    const strides = this.follow(setting);
    const [{ key }] = strides;
    if (key === 'system' || key === 'kind') refuse(setting.place, `${key} cannot be changed by a path`);
    const tree = put(this.tree, this.schema, strides, this.inlined(strides, setting.value));
    // A longer path passes through only those sides and entries that are known already.
    return new Draft(this.context, tree, strides.length > 1 ? this.known : undefined);
  }

  private inlined(strides: readonly Stride[], value: Tree): Tree {
    const { root, folder } = this.context;
    return strides.length > 1 ? value : new Inliner(this.schema, root).valueFor(String(strides[0].key), value, folder);
  }
}
