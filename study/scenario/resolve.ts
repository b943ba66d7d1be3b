import type { Path, Written } from '../../rules/shared/game.ts';
import { SceneMistake } from '../../sim/adventure/adventure.ts';
import { Mistake } from '../../sim/mistake.ts';
import { AdventurePlanner, type FilledAdventure } from './adventure.ts';
import { deskFor, Entries, planOf, Sentences } from './desk.ts';
import type { Case, Draft } from './draft.ts';
import { BadInput, Problems } from './problems.ts';
import { withPluginTactics } from './tactics.ts';
import { Tidier } from './tidy.ts';
import { placeOf } from './tree.ts';
import { type Report, validateParts, valueAt } from './validate.ts';

const startsWith = (path: Path, start: Path): boolean => start.every((key, i) => path[i] === key);

/** Takes a draft through spelling, ranges and its game's own checks to a plan, gathering the mistakes of each. */
export class Resolver {
  private readonly problems = new Problems();
  private readonly remarks = { assumptions: new Sentences(), warnings: new Sentences() };
  /** The paths of the values that were refused. */
  private readonly failed: Path[] = [];

  constructor(private readonly draft: Draft) {}

  /** Throws `BadInput`, as does `resolve`. */
  check(): { written: Written; filled: Written; plan: unknown; encounters: number[] } {
    const { draft, problems, failed } = this;
    const tree = withPluginTactics(draft.tree, draft.context.shelf.tactics);
    const written = new Tidier(draft.known, problems, failed).tidy(tree, draft.schema) as Written;
    const filled = validateParts<FilledAdventure>(draft.schema, written, (path, ...rest) => {
      if (!failed.some((earlier) => startsWith(path, earlier))) this.report(path, ...rest);
      failed.push(path);
    });
    if (!filled || problems.found.length > 0) throw this.withFurtherMistakes(written);

    const planned = this.plan(written, filled, this.report);
    problems.throwIfAny();
    return { written, filled, ...planned };
  }

  resolve(): Case {
    const { draft, problems, remarks } = this;
    const { written, filled, plan, encounters } = this.check();
    try {
      const [assumptions, warnings] = [remarks.assumptions.list(), remarks.warnings.list()];
      return { ...draft.seated(JSON.stringify(plan)), written, filled, assumptions, warnings };
    } catch (error) {
      if (error instanceof SceneMistake)
        this.report(['encounters', encounters[error.scene], 'if'], error.message, error.offset);
      else if (error instanceof Mistake) this.report([], error.message);
      else throw error;
      throw new BadInput(problems.found);
    }
  }

  private readonly report: Report = (path, message, offset = 0) => {
    const { column, ...place } = placeOf(this.draft.tree, path);
    this.problems.add({ ...place, column: column && column + offset }, message);
  };

  /** `encounters` gives the position of each scene's encounter. */
  private plan(written: Written, filled: FilledAdventure, report: Report): { plan: unknown; encounters: number[] } {
    const { game, address } = this.draft.context;
    const entries = new Entries(written, report);
    if (!entries.areValid(game)) return { plan: undefined, encounters: [] };
    if (!game.adventures || address.kind !== 'adventure') {
      const plan = planOf(game.kinds[address.kind], filled, deskFor(written, entries, report, this.remarks));
      return { plan, encounters: [] };
    }
    const plan = new AdventurePlanner(game, filled, written, entries, report, this.remarks).plan(game.adventures);
    return { plan, encounters: plan.scenes.map(({ at }) => at) };
  }

  /** The game checks what is left without the refused values, except beside them, where it would only miss them. */
  private withFurtherMistakes(written: Written): BadInput {
    const rest = structuredClone(written);
    for (const path of this.failed) Reflect.deleteProperty(Object(valueAt(rest, path.slice(0, -1))), path.at(-1) ?? '');
    const filled = validateParts<FilledAdventure>(this.draft.schema, rest, () => {});
    const report: Report = (path, ...more) => {
      const isBeside = (failed: Path): boolean => startsWith(failed, path) || startsWith(path, failed.slice(0, -1));
      if (!this.failed.some(isBeside)) this.report(path, ...more);
    };
    if (filled) this.plan(rest, filled, report);
    return new BadInput(this.problems.found);
  }
}
