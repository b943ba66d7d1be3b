import { LIMITS } from '../limits.ts';
import { Mistake } from '../mistake.ts';
import { Recent } from '../recent.ts';
import { constant, die, fold, keep, type Pool, rollAgain, scored, sum, times } from './pool.ts';

/** One group of dice, without a comparison: `d20`, `4d6kh3`, `1d6!`, `2d6r1`. */
export const DICE_GROUP = String.raw`(\d*)d(\d+|%)(?:r(<=|<|>=|>)?(\d+))?(!(?!=))?(?:k([hl])?(\d*))?`;
const FACTOR = new RegExp(String.raw`${DICE_GROUP}(?:(<=|<|>=|>|=)(\d+))?|(\d+)`, 'y');

const COMPARISONS: Record<string, (a: number, b: number) => boolean> = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '=': (a, b) => a === b,
  '>=': (a, b) => a >= b,
  '>': (a, b) => a > b,
};

/** The one spelling of a roll: `2D6 − 1` is `2d6-1`. */
export function tidyRoll(text: string): string {
  if (/\d\s+\d/.test(text)) throw new Mistake(`"${text}" has two numbers in a row; is a + missing?`);
  return text
    .toLowerCase()
    .replace(/\s+/g, '')
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[x×]/g, '*')
    .replace('≥', '>=')
    .replace('≤', '<=');
}

/** Two models built in a row must share their tables, or a host would take them for its own. */
const tables = new Recent<Pool>(1000);

/** The table for a roll in dice notation; docs/house-rules.md gives the grammar. Throws a `Mistake`. */
export function poolOf(notation: string): Pool {
  const pool = tables.take(notation) ?? new RollReader(tidyRoll(notation)).read();
  tables.keep(notation, pool);
  return pool;
}

/** One die of the first kind in a roll, for rules that add a die: `1d4` for `2d4+1`, and `0` where it has none. */
export function oneDieOf(notation: string): string {
  const match = new RegExp(DICE_GROUP).exec(tidyRoll(notation));
  return match ? `1d${match[2]}` : '0';
}

class RollReader {
  private at = 0;
  private dice = 0;

  constructor(private readonly text: string) {}

  read(): Pool {
    if (this.text.length > LIMITS.expressionLength) {
      throw new Mistake(`a roll may be at most ${LIMITS.expressionLength} characters long`);
    }
    const pool = this.sum();
    if (this.at < this.text.length) throw this.unreadable();
    return pool;
  }

  private sum(): Pool {
    const terms: Pool[] = [];
    do {
      const negative = !this.skip('+') && this.skip('-');
      const term = this.product();
      terms.push(negative ? scored(term, (outcome) => 0 - outcome) : term);
    } while (this.text[this.at] === '+' || this.text[this.at] === '-');
    refuseIfHuge(terms.reduce((size, term) => size + sizeOf(term), 0));
    return terms.length === 1 ? terms[0] : sum(terms);
  }

  private product(): Pool {
    const factors = [this.factor()];
    while (this.skip('*')) factors.push(this.factor());
    refuseIfHuge(factors.reduce((size, factor) => size * Math.max(1, sizeOf(factor)), 1));
    return factors.length === 1 ? factors[0] : fold<number>(factors, 1, (a, b) => a * b, Number);
  }

  private factor(): Pool {
    if (this.skip('(')) {
      const inner = this.sum();
      if (!this.skip(')')) throw this.unreadable();
      return inner;
    }
    FACTOR.lastIndex = this.at;
    const match = FACTOR.exec(this.text);
    if (!match) throw this.unreadable();
    this.at = FACTOR.lastIndex;
    const number = match[10];
    if (number === undefined) return this.group(match);
    refuseIfHuge(Number(number));
    return constant(Number(number));
  }

  private group(match: RegExpExecArray): Pool {
    const [, countText, faces, rerollWhen = '=', rerollAt, explodes, which, keptText, hitWhen, hitAt] = match;
    const count = Number(countText || 1);
    const sides = faces === '%' ? 100 : Number(faces);
    this.dice += count;
    if (this.dice > LIMITS.dice) throw new Mistake(`a roll may have at most ${LIMITS.dice} dice`);
    if (sides < 1 || sides > LIMITS.faces) throw new Mistake(`a die has 1 to ${LIMITS.faces} faces, not ${faces}`);

    let one = die(sides);
    if (rerollAt) one = rollAgain(one, (face) => COMPARISONS[rerollWhen](face, Number(rerollAt)), 'discarded');
    if (explodes) one = rollAgain(one, (face) => face === sides, 'added');
    if (hitAt) one = scored(one, (face) => Number(COMPARISONS[hitWhen](face, Number(hitAt))));
    if (keptText === undefined) return sum(times(count, one));

    const kept = Number(keptText || 1);
    if (hitAt) throw new Mistake('a group of dice can keep some or count hits, not both');
    if (kept < 1 || kept > count) throw new Mistake(`cannot keep ${kept} of ${count} dice`);
    return keep(which === 'l' ? 'lowest' : 'highest', kept, times(count, one));
  }

  private skip(symbol: string): boolean {
    const found = this.text[this.at] === symbol;
    if (found) this.at++;
    return found;
  }

  private unreadable(): Mistake {
    const rest = this.text.slice(this.at);
    const where = rest === '' ? 'it stops short' : `at "${rest}"`;
    return new Mistake(`cannot read the roll "${this.text}" (${where}); rolls look like 2d6+1, 4d6kh3 or 10d10>=6`);
  }
}

function sizeOf(pool: Pool): number {
  return Math.max(-pool.min, pool.max);
}

function refuseIfHuge(size: number): void {
  if (size > LIMITS.rollResult) throw new Mistake(`a roll may come to at most ${LIMITS.rollResult}`);
}
