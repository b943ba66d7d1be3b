import jsep from 'jsep';
import type { Dice } from '../dice/dice.ts';
import { DICE_GROUP, poolOf } from '../dice/notation.ts';
import { LIMITS } from '../limits.ts';
import { Mistake, mistakeIn } from '../mistake.ts';
import { findName, unknownName } from '../names.ts';

/** A number, yes or no (1 or 0), or one of a list of names (its position). */
export type Type = 'number' | 'flag' | readonly string[];

export interface Term {
  readonly type: Type;
  readonly read: () => number;
}

/** All that an expression can reach: these names, and the dice. */
export interface Scope {
  readonly names: ReadonlyMap<string, Term>;
  readonly dice: Dice;
}

/** A metric's name as an expression has it, with `_` for each space or sign. */
export const asWritten = (name: string): string => name.replace(/[^\w.\P{ASCII}]/gu, '_');

type Read = Term['read'];
type Node = jsep.CoreExpression & { roll?: string };

const ROLL = new RegExp(`${DICE_GROUP}(?![\\p{L}\\d_])`, 'iuy');
/** Where each token ends in its source. */
const ends = new WeakMap<object, number>();

jsep.addBinaryOp('or', 1);
jsep.addBinaryOp('and', 2);
jsep.addBinaryOp('=', 6);
jsep.addUnaryOp('not');
jsep.addLiteral('yes', true);
jsep.addLiteral('no', false);
// jsep knows neither dice nor positions: these hooks add both.
jsep.hooks.add('gobble-token', function (env) {
  ROLL.lastIndex = this.index;
  const roll = ROLL.exec(this.expr)?.[0];
  if (roll) env.node = { type: 'Literal', roll };
  this.index += roll?.length ?? 0;
});
jsep.hooks.add('after-token', function (env) {
  if (env.node && !ends.has(env.node)) ends.set(env.node, this.index);
});

const ARITHMETIC = new Map<string, (a: Read, b: Read) => Read>([
  ['+', (a, b) => () => a() + b()],
  ['-', (a, b) => () => a() - b()],
  ['*', (a, b) => () => a() * b()],
  ['/', (a, b) => () => divide(a(), b())],
  ['%', (a, b) => () => a() % b() || 0],
]);
const COMPARISONS = new Map<string, (a: Read, b: Read) => Read>([
  ['==', (a, b) => () => (a() === b() ? 1 : 0)],
  ['!=', (a, b) => () => (a() !== b() ? 1 : 0)],
  ['<', (a, b) => () => (a() < b() ? 1 : 0)],
  ['<=', (a, b) => () => (a() <= b() ? 1 : 0)],
  ['>', (a, b) => () => (a() > b() ? 1 : 0)],
  ['>=', (a, b) => () => (a() >= b() ? 1 : 0)],
]);
const LOGIC = new Map<string, (a: Read, b: Read) => Read>([
  ['and', (a, b) => () => a() && b()],
  ['or', (a, b) => () => a() || b()],
]);
const FUNCTIONS = new Map<string, (a: Read, b: Read) => Read>([
  ['min', (a, b) => () => Math.min(a(), b())],
  ['max', (a, b) => () => Math.max(a(), b())],
]);
const SPELLINGS = new Map([
  ['&&', 'and'],
  ['||', 'or'],
  ['!', 'not'],
  ['=', '=='],
]);

/** Rounds down, as at the table. Dividing by 0 gives 0. */
export function divide(a: number, b: number): number {
  return b === 0 ? 0 : Math.floor(a / b);
}

/** Checks `text` against the scope and turns it into closures, never into code. Throws a `Mistake`. */
export function compile(text: string, scope: Scope, wanted: Type): Read {
  if (text.length > LIMITS.expressionLength) {
    throw new Mistake(`an expression may be at most ${LIMITS.expressionLength} characters long`);
  }
  const source = joinHyphenated(text.replace(/[−–—]/g, '-'), scope, wanted);
  return new Compiler(source, scope).expect(parse(source), wanted);
}

/** Makes `cripple-for-boarding` one word, while `award-1` stays a subtraction. Positions do not move. */
function joinHyphenated(text: string, scope: Scope, wanted: Type): string {
  const known = [wanted, ...[...scope.names.values()].map(({ type }) => type)]
    .flatMap((type) => (typeof type === 'string' ? [] : type))
    .concat([...scope.names.keys()]);
  return text.replace(/\p{L}[\p{L}\d_.]*(?:-[\p{L}\d_.]+)+/gu, (word) =>
    findName(word, known) ? word.replaceAll('-', '_') : word,
  );
}

function parse(source: string): Node {
  try {
    return jsep(source) as Node;
  } catch (error) {
    const { description, index } = error as { description: string; index: number };
    throw new Mistake(`cannot read this expression: ${description.toLowerCase()}`, index);
  }
}

class Compiler {
  constructor(
    private readonly source: string,
    private readonly scope: Scope,
  ) {}

  expect(node: jsep.Expression, wanted: Type): Read {
    const { type, read } = this.term(node as Node, wanted);
    const fits = String(type) === String(wanted) || (type === 'flag' && wanted === 'number');
    if (!fits) throw this.mistake(node, `expected ${describe(wanted)} here, but this is ${describe(type)}`);
    return read;
  }

  private term(node: Node, wanted: Type): Term {
    switch (node.type) {
      case 'Literal':
        return this.literal(node, wanted);
      case 'Identifier':
      case 'MemberExpression':
        return this.name(node, this.path(node), wanted);
      case 'UnaryExpression':
        return this.unary(node);
      case 'BinaryExpression':
        return this.binary(node);
      case 'CallExpression':
        return this.call(node);
      case 'ConditionalExpression': {
        const test = this.expect(node.test, 'flag');
        const [yes, no] = [this.expect(node.consequent, wanted), this.expect(node.alternate, wanted)];
        return { type: wanted, read: () => (test() ? yes() : no()) };
      }
      default:
        throw this.mistake(node, 'expected one value or comparison; join conditions with "and" or "or"');
    }
  }

  private literal(node: jsep.Literal & Node, wanted: Type): Term {
    const { value, roll } = node;
    if (roll) return this.roll(node, roll);
    if (typeof value === 'string') return this.name(node, value, wanted);
    if (typeof value === 'boolean') return { type: 'flag', read: () => (value ? 1 : 0) };
    if (typeof value !== 'number' || !Number.isInteger(value) || value > LIMITS.rollResult) {
      throw this.mistake(node, `expected a whole number up to ${LIMITS.rollResult}, not ${node.raw}`);
    }
    const whole = value | 0;
    return { type: 'number', read: () => whole };
  }

  private roll(node: Node, notation: string): Term {
    const mistake = mistakeIn(() => poolOf(notation));
    if (mistake) throw this.mistake(node, mistake.message);
    const pool = poolOf(notation);
    const { dice } = this.scope;
    return { type: 'number', read: () => dice.roll(pool) };
  }

  private path(node: Node): string {
    if (node.type === 'Identifier') return node.name;
    if (node.type !== 'MemberExpression' || node.computed) throw this.mistake(node, 'expected a name');
    return `${this.path(node.object as Node)}.${this.path(node.property as Node)}`;
  }

  private name(node: Node, text: string, wanted: Type): Term {
    const choices = typeof wanted === 'string' ? [] : wanted;
    const choice = choices.indexOf(findName(text, choices) ?? '');
    if (choice >= 0) return { type: wanted, read: () => choice };
    const term = this.scope.names.get(findName(text, this.scope.names.keys()) ?? '');
    if (term) return term;
    throw this.mistake(node, unknownName('value', text, choices.length > 0 ? choices : this.scope.names.keys()));
  }

  private unary(node: jsep.UnaryExpression): Term {
    const operator = SPELLINGS.get(node.operator) ?? node.operator;
    if (operator === '~') throw this.mistake(node, unknownName('operator', operator, ['not', '-']));
    const read = this.expect(node.argument, operator === 'not' ? 'flag' : 'number');
    if (operator === 'not') return { type: 'flag', read: () => 1 - read() };
    return { type: 'number', read: operator === '-' ? () => 0 - read() : read };
  }

  private binary(node: jsep.BinaryExpression): Term {
    const operator = SPELLINGS.get(node.operator) ?? node.operator;
    const [arithmetic, logic] = [ARITHMETIC.get(operator), LOGIC.get(operator)];
    const join = arithmetic ?? logic;
    if (join) {
      const type = arithmetic ? 'number' : 'flag';
      return { type, read: join(this.expect(node.left, type), this.expect(node.right, type)) };
    }
    const compare = COMPARISONS.get(operator);
    if (!compare) {
      throw this.mistake(node.right, unknownName('operator', operator, [...ARITHMETIC.keys(), ...COMPARISONS.keys()]));
    }
    const left = this.term(node.left as Node, 'number');
    if (left.type !== 'number' && operator !== '==' && operator !== '!=') {
      throw this.mistake(node.left, `${operator} compares two numbers, but this is ${describe(left.type)}`);
    }
    return { type: 'flag', read: compare(left.read, this.expect(node.right, left.type)) };
  }

  private call(node: jsep.CallExpression): Term {
    const name = this.path(node.callee as Node).toLowerCase();
    const [first] = node.arguments as Node[];
    if (name === 'roll' && node.arguments.length === 1 && first.type === 'Literal') {
      return this.roll(first, first.roll ?? String(first.value));
    }
    const join = FUNCTIONS.get(name);
    if (!join || node.arguments.length < 2) {
      throw this.mistake(node.callee, 'the functions are min(a, b), max(a, b) and roll("10d10>=6")');
    }
    return { type: 'number', read: node.arguments.map((each) => this.expect(each, 'number')).reduce(join) };
  }

  private mistake(node: jsep.Expression, message: string): Mistake {
    return new Mistake(message, this.startOf(node as Node));
  }

  private startOf(node: Node): number {
    if (node.type === 'BinaryExpression') return this.startOf(node.left as Node);
    const text = node.type === 'Identifier' ? node.name : node.type === 'Literal' ? (node.roll ?? node.raw) : undefined;
    const end = ends.get(node) ?? this.source.length;
    if (text !== undefined) return Math.max(0, this.source.lastIndexOf(text, end - text.length));
    if (node.type !== 'MemberExpression') return 0;
    return Math.max(0, this.source.slice(0, end).search(/[\p{L}\d_.]+\s*$/u));
  }
}

function describe(type: Type): string {
  if (typeof type !== 'string') return `one of ${type.join(', ')}`;
  return type === 'number' ? 'a number' : 'a yes-or-no condition';
}
