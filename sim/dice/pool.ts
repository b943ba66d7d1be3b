import { Mistake } from '../mistake.ts';

export type RollFace = (sides: number) => number;
type Odds = Map<number, number>;

/** Open-ended rolls stop once going on is less likely than this. */
const NEGLIGIBLE = 1e-13;
const MOST_WAYS = 1296;
const MOST_COMBINATIONS = 4_000_000;
const UNNEEDED = new Int32Array();

/**
 * Any roll with a whole-number outcome, known both as a table of odds and as a way to throw it face by face.
 * Build one from `die` and the functions below, once, before the first trial.
 */
export class Pool {
  /** Ascending, so that a high draw is a high outcome under mirroring and pairing. */
  readonly outcomes: readonly number[];
  readonly chances: readonly number[];
  readonly min: number;
  readonly max: number;
  readonly mean: number;
  /** For a roll that falls in few and equally likely ways, how many, and the outcome of each. Otherwise 0. */
  private readonly ways: number;
  private readonly byWay: Int32Array;
  /** Whether the outcomes are those of one plain die, which needs no table. */
  private readonly isDie: boolean;
  /** For each outcome, the highest draw that gives it (less 2^31, to fit) and then the outcome. */
  private readonly ladder: Int32Array;
  /** For each top byte of a draw, twice the outcome plus 1 if that settles it, else the first rung that it could be on. */
  private readonly guide: Int32Array;

  constructor(
    odds: Odds,
    readonly throwFaces: (face: RollFace) => number,
  ) {
    const sorted = [...odds].sort(([a], [b]) => a - b);
    this.outcomes = sorted.map(([outcome]) => outcome | 0);
    this.chances = sorted.map(([, chance]) => chance);
    this.min = this.outcomes[0];
    this.max = this.outcomes[sorted.length - 1];
    this.mean = sorted.reduce((mean, [outcome, chance]) => mean + outcome * chance, 0);
    this.byWay = byWay(this.outcomes, this.chances);
    this.ways = this.byWay.length;
    this.isDie = this.ways === this.outcomes.length && this.ways === this.max - this.min + 1;
    this.ladder = this.ways > 0 ? UNNEEDED : ladderOf(this.outcomes, this.chances);
    this.guide = this.ways > 0 ? UNNEEDED : guideTo(this.ladder);
  }

  /** The inverse cumulative distribution, for 32 random bits. */
  outcomeOf(bits: number): number {
    const { ways } = this;
    if (ways > 0) return this.isDie ? (this.min + evenly(bits, ways)) | 0 : this.byWay[evenly(bits, ways)];
    const guided = this.guide[bits >>> 24];
    return (guided & 1) === 1 ? guided >> 1 : this.climb(guided, bits ^ (1 << 31)) | 0;
  }

  chanceOfAtLeast(target: number): number {
    const { outcomes, chances } = this;
    let chance = 0;
    for (let i = 0; i < outcomes.length; i++) if (outcomes[i] >= target) chance += chances[i];
    return chance;
  }

  private climb(from: number, draw: number): number {
    const { ladder } = this;
    let rung = from;
    while (draw > ladder[rung]) rung += 2;
    return ladder[rung + 1];
  }
}

/**
 * From 0 to `faces - 1`, for up to 65,535 faces: the top half of the 64-bit product of `bits + 0.5` and `faces`. The
 * half keeps a draw off the edge between two faces, so that its mirror is exactly the opposite face.
 */
export function evenly(bits: number, faces: number): number {
  return (Math.imul(bits >>> 16, faces) + ((Math.imul(bits & 0xffff, faces) + (faces >> 1)) >>> 16)) >>> 16;
}

function byWay(outcomes: readonly number[], chances: readonly number[]): Int32Array {
  const ways = Math.round(1 / chances.reduce((a, b) => Math.min(a, b)));
  const counts = chances.map((chance) => Math.round(chance * ways));
  const isEven = ways <= MOST_WAYS && counts.every((count, i) => Math.abs(count / ways - chances[i]) < NEGLIGIBLE);
  return new Int32Array(isEven ? outcomes.flatMap((outcome, i) => new Array(counts[i]).fill(outcome)) : []);
}

function ladderOf(outcomes: readonly number[], chances: readonly number[]): Int32Array {
  let below = 0;
  const rungs = chances.flatMap((chance, i) => {
    below += chance;
    const draws = i === chances.length - 1 ? 2 ** 32 : Math.min(2 ** 32, Math.round(below * 2 ** 32));
    return draws > 0 ? [draws - 1 - 2 ** 31, outcomes[i]] : [];
  });
  return new Int32Array(rungs);
}

function guideTo(ladder: Int32Array): Int32Array {
  let rung = 0;
  return new Int32Array(256).map((_, top) => {
    while (ladder[rung] < (top - 128) << 24) rung += 2;
    const isSettled = ladder[rung] >= (top - 127) * 2 ** 24 - 1 && Math.abs(ladder[rung + 1]) < 2 ** 30;
    return isSettled ? 2 * ladder[rung + 1] + 1 : rung;
  });
}

function add<Key>(odds: Map<Key, number>, outcome: Key, chance: number): void {
  odds.set(outcome, (odds.get(outcome) ?? 0) + chance);
}

function refuseIfVast(combinations: number): void {
  if (combinations > MOST_COMBINATIONS) throw new Mistake('this roll can fall too many ways to tabulate');
}

export function die(sides: number): Pool {
  const odds: Odds = new Map(Array.from({ length: sides }, (_, i) => [i + 1, 1 / sides]));
  return new Pool(odds, (face) => face(sides));
}

export function constant(value: number): Pool {
  return new Pool(new Map([[value, 1]]), () => value);
}

/**
 * Rolls `parts` in order, folding each into what is `held`, and scores that. The general way to build a pool:
 * `held` must be equal (`===`) whenever it means the same.
 */
export function fold<Held extends number | string>(
  parts: readonly Pool[],
  start: Held,
  take: (held: Held, outcome: number) => Held,
  score: (held: Held) => number,
): Pool {
  let odds = new Map([[start, 1]]);
  let combinations = 0;
  for (const { outcomes, chances } of parts) {
    combinations += odds.size * outcomes.length * (typeof start === 'string' ? 10 : 1);
    refuseIfVast(combinations);
    const next = new Map<Held, number>();
    for (const [held, chance] of odds) {
      for (let i = 0; i < outcomes.length; i++) add(next, take(held, outcomes[i]), chance * chances[i]);
    }
    odds = next;
  }
  const scored: Odds = new Map();
  for (const [held, chance] of odds) add(scored, score(held), chance);
  return new Pool(scored, (face) => score(parts.reduce((held, part) => take(held, part.throwFaces(face)), start)));
}

/** Scores each outcome anew. Scaling one number and adding another packs a joint outcome, such as a sum and its 1s. */
export function scored(pool: Pool, score: (outcome: number) => number): Pool {
  return fold<number>([pool], 0, (_, outcome) => outcome, score);
}

export function sum(parts: readonly Pool[]): Pool {
  return fold<number>(parts, 0, (total, outcome) => total + outcome, Number);
}

export function times(count: number, pool: Pool): Pool[] {
  return new Array(count).fill(pool);
}

/** The sum of the `count` highest or lowest of `parts`. */
export function keep(which: 'highest' | 'lowest', count: number, parts: readonly Pool[]): Pool {
  const order = which === 'highest' ? -1 : 1;
  const outcomesIn = (held: string): number[] => (held === '' ? [] : held.split(' ').map(Number));
  const take = (held: string, outcome: number): string =>
    [...outcomesIn(held), outcome]
      .sort((a, b) => order * (a - b))
      .slice(0, count)
      .join(' ');
  return fold<string>(parts, '', take, (held) => outcomesIn(held).reduce((a, b) => a + b, 0));
}

/** Rolls again on every outcome that `again` accepts, either adding it up (exploding) or discarding it (rerolling). */
export function rollAgain(pool: Pool, again: (outcome: number) => boolean, earlier: 'added' | 'discarded'): Pool {
  if (pool.outcomes.every(again)) throw new Mistake('this die would roll for ever');
  const carry = (total: number): number => (earlier === 'added' ? total : 0);
  const odds: Odds = new Map();
  let going: Odds = new Map([[0, 1]]);
  let mostThrows = 0;
  let combinations = 0;
  for (let left = 1; going.size > 0; mostThrows++) {
    combinations += going.size * pool.outcomes.length;
    refuseIfVast(combinations);
    const next: Odds = new Map();
    const isLast = left < NEGLIGIBLE;
    left = 0;
    for (const [total, chance] of going) {
      pool.outcomes.forEach((outcome, i) => {
        const goesOn = again(outcome);
        if (!goesOn) add(odds, total + outcome, chance * pool.chances[i]);
        if (!goesOn || isLast) return;
        add(next, carry(total + outcome), chance * pool.chances[i]);
        left += chance * pool.chances[i];
      });
    }
    going = next;
  }
  return new Pool(odds, (face) => {
    let total = 0;
    for (let thrown = 0; thrown < mostThrows; thrown++) {
      const outcome = pool.throwFaces(face);
      if (!again(outcome)) return total + outcome;
      total = carry(total + outcome);
    }
    return total;
  });
}
