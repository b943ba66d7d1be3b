import type { AnyNode, IfStatement, SwitchStatement } from 'acorn';
import { Unsupported } from '../unsupported.ts';
import { type Block, EMPTY, effectsOf, either, inTurn, labelled, leaving } from './block.ts';
import { code, NO_CODE } from './code.ts';
import { action, expression } from './expressions.ts';
import type { Frame, Term } from './frame.ts';
import { forLoop, forOfLoop, whileLoop } from './loops.ts';
import { binary, mayBeFalsy, mayBeTruthy } from './operators.ts';
import { bind } from './patterns.ts';
import { isConstant, some } from './values.ts';

const THIS: AnyNode = { type: 'Identifier', name: 'this', start: 0, end: 0 };

/** The routine's body. Its parameters are only those inputs that vary. */
export function bodyOf(frame: Frame): Block {
  const { params, body } = frame.source.node;
  const inputs = frame.routine.inputs.map((values) =>
    frame.steady(isConstant(values) ? NO_CODE : frame.temporary(), values),
  );
  const prologue = [THIS, ...params].map((pattern, i) => bind(frame, pattern, inputs[i]));
  const main = body.type === 'BlockStatement' ? statement(frame, body) : give(frame, body);
  return inTurn([...prologue, main, main.leaves ? EMPTY : give(frame)]);
}

export function statement(frame: Frame, node: AnyNode): Block {
  switch (node.type) {
    case 'BlockStatement':
      return frame.block(() => statements(frame, node.body));
    case 'EmptyStatement':
      return EMPTY;
    case 'ExpressionStatement':
      return effectsOf(action(frame, node.expression));
    case 'VariableDeclaration':
      if (node.kind === 'var') throw new Unsupported('var');
      return inTurn(node.declarations.map(({ id, init }) => bind(frame, id, valueIn(frame, init))));
    case 'ReturnStatement':
      return give(frame, node.argument);
    case 'BreakStatement':
    case 'ContinueStatement':
      if (node.label) throw new Unsupported('a label');
      return leaving(frame.exits[node.type]);
    case 'IfStatement':
      return branch(frame, node);
    case 'SwitchStatement':
      return frame.block(() => cases(frame, node));
    case 'ForStatement':
      return frame.block(() => forLoop(frame, node));
    case 'ForOfStatement':
      return frame.block(() => forOfLoop(frame, node));
    case 'WhileStatement':
    case 'DoWhileStatement':
      return frame.block(() => whileLoop(frame, node));
    default:
      throw new Unsupported(node.type);
  }
}

function valueIn(frame: Frame, node?: AnyNode | null): Term {
  return node ? expression(frame, node) : frame.constant(undefined);
}

function give(frame: Frame, node?: AnyNode | null): Block {
  const value = valueIn(frame, node);
  frame.routine.result.add(value.values);
  return { code: code('return', undefined, value.code), leaves: true };
}

/** Up to the first that always leaves. */
function statements(frame: Frame, nodes: readonly AnyNode[]): Block {
  const blocks: Block[] = [];
  for (const node of nodes) if (!blocks.at(-1)?.leaves) blocks.push(statement(frame, node));
  return inTurn(blocks);
}

function branch(frame: Frame, { test, consequent, alternate }: IfStatement): Block {
  const condition = expression(frame, test);
  const yes = some(condition.values, mayBeTruthy) && statement(frame, consequent);
  const no = some(condition.values, mayBeFalsy) && (alternate ? statement(frame, alternate) : EMPTY);
  return yes && no ? either(condition, yes, no) : inTurn([effectsOf(condition), yes || no || EMPTY]);
}

/** Each case's statements follow a block, which the tests break out of. */
function cases(frame: Frame, node: SwitchStatement): Block {
  const given = expression(frame, node.discriminant);
  const [variable, exit] = [frame.temporary(), frame.label()];
  const subject = frame.steady(variable, given.values);
  frame.exits = { ...frame.exits, BreakStatement: exit };
  const tests: Block[] = [{ code: code('set', variable.detail, given.code) }];
  const arms: [number, Block][] = [];
  let otherwise = exit;
  for (const { test, consequent } of node.cases) {
    const matches = test && binary(frame, '===', subject, expression(frame, test));
    const fallsIn = arms.length > 0 && !arms[arms.length - 1][1].leaves;
    const start = frame.label();
    if (matches) tests.push(either(matches, matches.values.has(true) ? leaving(start) : EMPTY, EMPTY));
    else otherwise = start;
    if (!matches || matches.values.has(true) || fallsIn) arms.push([start, statements(frame, consequent)]);
  }
  const head = inTurn([...tests, leaving(otherwise)]);
  const whole = arms.reduce((before, [start, arm]) => inTurn([{ code: labelled(start, before).code }, arm]), head);
  return { code: labelled(exit, whole).code };
}
