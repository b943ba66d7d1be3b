import type { AnyNode, DoWhileStatement, ForOfStatement, ForStatement, WhileStatement } from 'acorn';
import { Unsupported } from '../unsupported.ts';
import { type Block, EMPTY, effectsOf, either, inTurn, labelled, leaving } from './block.ts';
import { code, constant, operation } from './code.ts';
import { action, expression } from './expressions.ts';
import type { Frame, Term } from './frame.ts';
import { objectsIn, readMember } from './members.ts';
import { mayBeTruthy } from './operators.ts';
import { bind } from './patterns.ts';
import { variablesIn } from './source.ts';
import { statement } from './statements.ts';
import { BOOLEANS, constantIn, filter, isConstant, NUMBERS, some, type Values } from './values.ts';

/**
 * A loop that is known to run at most this often is written out, so that each copy has its own objects for constants.
 * Where the objects vary anyway, copies gain little, and V8 compiles anew whenever one first takes a rare path.
 */
function mostCopies({ routine, copy }: Frame): number {
  const varies = (values: Values): boolean => filter(values, (value) => typeof value === 'object').size > 1;
  return copy !== '' || routine.inputs.some(varies) ? 4 : 12;
}

export function whileLoop(frame: Frame, node: WhileStatement | DoWhileStatement): Block {
  if (node.type === 'WhileStatement') return loop(frame, expression(frame, node.test), node.body);
  const exit = frame.label();
  const body = round(frame, exit, () => statement(frame, node.body));
  return repeating(exit, [body, either(expression(frame, node.test), EMPTY, leaving(exit))]);
}

export function forLoop(frame: Frame, node: ForStatement): Block {
  const { init, test, update, body } = node;
  const counted = countOf(frame, node);
  if (counted) return unrolled(frame, counted.counter, counted.values, body);
  let start = EMPTY;
  if (init) start = init.type === 'VariableDeclaration' ? statement(frame, init) : effectsOf(action(frame, init));
  return inTurn([start, loop(frame, test ? expression(frame, test) : frame.constant(true), body, update)]);
}

export function forOfLoop(frame: Frame, { left, right, body }: ForOfStatement): Block {
  const list = expression(frame, right);
  const lists = objectsIn(list);
  if (left.type !== 'VariableDeclaration' || !lists.every(Array.isArray)) throw new Unsupported('this for-of loop');
  const [{ id }] = left.declarations;
  if (list.isSteady && isConstant(list.values) && lists[0]?.length <= mostCopies(frame)) {
    const elements = lists[0].map((_, i) => readMember(frame, list, frame.constant(i)));
    return unrolled(frame, id, elements, body);
  }
  const [held, at, exit] = [frame.temporary(), frame.temporary(), frame.label()];
  const [length, element] = ['length', frame.steady(at, NUMBERS)].map((key) =>
    readMember(frame, frame.steady(held, list.values), key),
  );
  const goesOn = frame.term(operation('<', at, length.code), BOOLEANS, false);
  return inTurn([
    { code: code('set', held.detail, list.code) },
    { code: code('set', at.detail, constant(0)) },
    repeating(exit, [
      either(goesOn, EMPTY, leaving(exit)),
      round(frame, exit, () => inTurn([bind(frame, id, element), statement(frame, body)])),
      { code: code('set', at.detail, operation('+', at, constant(1))) },
    ]),
  ]);
}

function loop(frame: Frame, test: Term, body: AnyNode, update?: AnyNode | null): Block {
  if (!some(test.values, mayBeTruthy)) return effectsOf(test);
  const exit = frame.label();
  return repeating(exit, [
    either(test, EMPTY, leaving(exit)),
    round(frame, exit, () => statement(frame, body)),
    update ? effectsOf(action(frame, update)) : EMPTY,
  ]);
}

function repeating(exit: number, blocks: readonly Block[]): Block {
  return { code: code('block', exit, code('loop', undefined, inTurn(blocks).code)) };
}

/** A loop's body, as a block that `continue` breaks out of. */
function round(frame: Frame, exit: number, write: () => Block): Block {
  return frame.block(() => {
    const end = frame.label();
    frame.exits = { BreakStatement: exit, ContinueStatement: end };
    return labelled(end, write());
  });
}

function unrolled(frame: Frame, pattern: AnyNode, values: readonly Term[], body: AnyNode): Block {
  const exit = frame.label();
  const copies = values.map((value, i) =>
    round(frame, exit, () => {
      frame.copy += `.${i}`;
      return inTurn([bind(frame, pattern, value), statement(frame, body)]);
    }),
  );
  return labelled(exit, inTurn(copies));
}

/** The values of `i` in `for (let i = from; i < limit; i++)`, if they are few and known. */
function countOf(
  frame: Frame,
  { init, test, update, body }: ForStatement,
): { counter: AnyNode; values: Term[] } | undefined {
  if (init?.type !== 'VariableDeclaration' || init.declarations.length > 1) return undefined;
  const [{ id: counter, init: start }] = init.declarations;
  if (counter.type !== 'Identifier' || !start || variablesIn(body).assigned.has(counter.name)) return undefined;
  const isCounter = (node: AnyNode): boolean => node.type === 'Identifier' && node.name === counter.name;
  if (update?.type !== 'UpdateExpression' || update.operator !== '++' || !isCounter(update.argument)) return undefined;
  if (test?.type !== 'BinaryExpression' || !/^<=?$/.test(test.operator) || !isCounter(test.left)) return undefined;
  if (variablesIn(test.right).mentioned.has(counter.name)) return undefined;

  const bounds = [start, test.right].map((node) => expression(frame, node));
  if (!bounds.every(({ isPure, values }) => isPure && isConstant(values))) return undefined;
  const [from, limit] = bounds.map(({ values }) => constantIn(values) as number);
  const length = Math.max(0, test.operator === '<' ? Math.ceil(limit - from) : Math.floor(limit - from) + 1);
  return length <= mostCopies(frame)
    ? { counter, values: Array.from({ length }, (_, i) => frame.constant(from + i)) }
    : undefined;
}
