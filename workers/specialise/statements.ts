import type { AnyNode, IfStatement, SwitchStatement } from 'acorn';
import { Unsupported } from '../unsupported.ts';
import { type Block, EMPTY, effectsOf, either, inTurn } from './block.ts';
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
    frame.steady(isConstant(values) ? '' : frame.temporary(), values),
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
      return { code: `break ${frame.exits[node.type]};\n`, leaves: true };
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
  return { code: `return ${value.code};\n`, leaves: true };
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

function cases(frame: Frame, node: SwitchStatement): Block {
  const subject = expression(frame, node.discriminant);
  const exit = frame.label();
  frame.exits = { ...frame.exits, BreakStatement: exit };
  let code = '';
  let fallsIn = false;
  for (const { test, consequent } of node.cases) {
    const wanted = test && expression(frame, test);
    if (wanted && !wanted.isSteady) throw new Unsupported('a case that has to be worked out');
    const mayMatch = !wanted || binary(frame, '===', subject, wanted).values.has(true);
    if (!mayMatch && !fallsIn) continue;
    const block = statements(frame, consequent);
    code += `${wanted ? `case ${wanted.code}` : 'default'}:\n${block.code}`;
    fallsIn = !block.leaves;
  }
  return { code: `${exit}: switch (${subject.code}) {\n${code}}\n` };
}
