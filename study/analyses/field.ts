import type { Catalogue } from '../../rules/shared/catalogue.ts';
import type { Path } from '../../rules/shared/game.ts';
import { infoOf } from '../../rules/shared/keys.ts';
import { findName } from '../../sim/names.ts';
import type { Interval, Outcome } from '../run/answer.ts';
import { Z } from '../run/intervals.ts';
import { leavesOf } from '../scenario/leaves.ts';
import { settingsOf } from '../scenario/load.ts';
import type { Setting } from '../scenario/paths.ts';
import { BadInput, refuse } from '../scenario/problems.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Tree } from '../scenario/tree.ts';
import { valueAt } from '../scenario/validate.ts';
import { estimateOf } from './analysis.ts';

const PLACE = { file: '--vary' };
const MOST_ENTRIES = 100;

/** The entries that play each other, and where each side of the scenario takes one. */
export class Field {
  readonly entries: readonly { readonly label: string; readonly value: Tree }[];
  readonly catalogue: Catalogue | undefined;
  readonly sides: readonly string[];
  /** By side: one path, or one for each member. */
  private readonly seats: Path[][];

  /** `vary` is a key of a side or of its members, with a list or a range unless it is all: `ship`, `tactics.spend=0..4`. */
  constructor(
    private readonly scenario: Scenario,
    vary: string,
  ) {
    const { draft } = scenario;
    this.sides = Object.keys(scenario.base.filled.sides ?? {});
    if (this.sides.length === 0)
      throw new BadInput(`ranking needs a fight with two sides, and ${scenario.kind} has none`);
    const [{ path: key, value }] = settingsOf([vary.includes('=') ? vary : `${vary}=all`], PLACE.file);
    this.seats = this.sides.map((side) => this.seatsOf(side, key));
    for (const axis of scenario.axes) {
      if (this.paths.flat().includes(this.keysAlong(axis).join('.')))
        refuse(axis.place, `${axis.path} takes each entry of the ranking in turn, so it cannot be swept too`);
    }
    const first = { path: this.seats[0][0].join('.'), value, place: PLACE };
    const { schema } = draft.follow(first).at(-1) as { schema: Parameters<typeof infoOf>[0] };
    const isStyle = key === 'tactics' && !vary.includes('=');
    this.entries = draft
      .sweep(isStyle ? { ...first, path: `${first.path}.style` } : first)
      .map(({ label, value }) => ({ label: String(label), value }));
    this.catalogue = draft.context.game.catalogues.find(({ key }) => key === infoOf(schema).catalogue);
    const size = this.entries.length;
    if (size < 2 || size > MOST_ENTRIES)
      throw new BadInput(`a ranking takes 2 to ${MOST_ENTRIES} entries, not ${size}`);
  }

  /** By side. */
  get paths(): string[][] {
    return this.seats.map((paths) => paths.map((path) => path.join('.')));
  }

  /** Puts these two entries in the first and the second seat. */
  matchUp(first: number, second: number): Setting[] {
    return [first, second].flatMap((entry, side) =>
      this.paths[side].map((path) => ({ path, value: this.entries[entry].value, place: PLACE })),
    );
  }

  /** The paths of stats written beside the varied key, which every entry would get in place of its own. */
  overrides(): string[] {
    const [{ written }] = this.scenario.question(0).cases;
    return this.seats.flat().flatMap((seat) => {
      const keys = Object.keys(valueAt(written, seat.slice(0, -1)) ?? {});
      const stats = keys.filter(
        (key) => this.catalogue && key in this.catalogue.keys && !['effects', 'name'].includes(key),
      );
      return stats.map((key) => [...seat.slice(0, -1), key].join('.'));
    });
  }

  /** The first seat's wins less the second's, as a share from 0 to 1: a draw counts half. Or a variant's change in it. */
  firstSeatScore(outcome: Outcome, of: 'estimates' | 'differences' = 'estimates'): Score {
    const [first, second, draw] = [...this.sides.map((side) => `${side}.win`), 'draw'].map((name) => {
      const { value = 0, low = 0, high = 0 } = estimateOf(outcome, name, of) ?? {};
      return { value, variance: ((high - low) / 2 / Z) ** 2 };
    });
    return {
      value: (of === 'estimates' ? 0.5 : 0) + (first.value - second.value) / 2,
      // The three sum to a constant, so their variances give that of the difference.
      variance: Math.max(0, 2 * first.variance + 2 * second.variance - draw.variance) / 4,
      draw: draw.value,
    };
  }

  private keysAlong(path: Omit<Setting, 'value'>): Path {
    return this.scenario.draft.follow(path).map(({ key }) => key);
  }

  private seatsOf(side: string, key: string): Path[] {
    const { draft, base } = this.scenario;
    const ofMembers = leavesOf(draft.schema, base.filled)
      .map(({ path }) => path)
      .filter((path) => path[1] === side && typeof path[3] === 'number' && findName(key, [path.slice(4).join('.')]));
    try {
      return [this.keysAlong({ path: `sides.${side}.${key}`, place: PLACE })];
    } catch (error) {
      if (ofMembers.length > 0) return ofMembers;
      throw error;
    }
  }
}

export interface Score {
  readonly value: number;
  readonly variance: number;
  readonly draw: number;
}

/** The mean of scores that were played on independent dice. */
export function meanOf(scores: readonly Score[]): Score {
  const mean = (of: keyof Score): number => scores.reduce((sum, score) => sum + score[of], 0) / scores.length;
  return { value: mean('value'), variance: mean('variance') / scores.length, draw: mean('draw') };
}

/** Entry `i`'s score against `j` from both seats, given the first seat's score in every match-up. */
export function fromBothSeats(matrix: readonly (readonly Score[])[], i: number, j: number, total = 1): Score {
  if (i === j) return { value: total / 2, variance: 0, draw: matrix[i][i]?.draw ?? 0 };
  return meanOf([matrix[i][j], { ...matrix[j][i], value: total - matrix[j][i].value }]);
}

/** Entry `i`'s mean score against all the others. */
export function againstTheRest(matrix: readonly (readonly Score[])[], i: number, total = 1): Score {
  return meanOf(matrix.flatMap((_, j) => (j === i ? [] : fromBothSeats(matrix, i, j, total))));
}

export function intervalOf({ value, variance }: Score, least = 0): Interval {
  const stdError = Math.sqrt(variance);
  return { value, stdError, low: Math.max(least, value - Z * stdError), high: Math.min(1, value + Z * stdError) };
}
