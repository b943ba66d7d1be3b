import type {
  AnyNode,
  AssignmentExpression,
  CallExpression,
  ConditionalExpression,
  LogicalExpression,
  MemberExpression,
} from 'acorn';
import type { Site } from '../heap.ts';
import { isNullish } from '../values.ts';
import { call, writeOut } from './calls.ts';
import { unknown } from './facts.ts';
import { branch, leaveIf } from './jumps.ts';
import { type Lowered, literal, opaque, operation } from './lowered.ts';
import type { Access } from './places.ts';
import type { Scope } from './scope.ts';

export const nameOf = (node: AnyNode): string => (node.type === 'Identifier' ? node.name : '');

export function operands(scope: Scope, nodes: readonly AnyNode[]): Lowered[] {
  return scope.body.inOrder(nodes.map((node) => () => expression(scope, node)));
}

/** Emits whatever statements must come before it. */
export function expression(scope: Scope, node: AnyNode): Lowered {
  switch (node.type) {
    case 'Literal':
      return literal(node.value);
    case 'Identifier':
      return scope.read(node.name);
    case 'SequenceExpression':
      for (const part of node.expressions.slice(0, -1)) action(scope, part);
      return expression(scope, node.expressions[node.expressions.length - 1]);
    case 'UnaryExpression':
      return operation(node.operator, expression(scope, node.argument));
    case 'BinaryExpression': {
      const [left, right] = operands(scope, [node.left, node.right]);
      return operation(node.operator, left, right);
    }
    case 'LogicalExpression':
      return logical(scope, node);
    case 'ConditionalExpression':
      return conditional(scope, node);
    case 'AssignmentExpression':
      return assignment(scope, node);
    case 'MemberExpression':
      return member(scope, node);
    default:
      return call(scope, node as CallExpression);
  }
}

/** For an expression whose value is not used. */
export function action(scope: Scope, node: AnyNode): void {
  const { body } = scope;
  const acting = (part: AnyNode) => () => action(scope, part);
  if (!body.facts.isReached) return;
  body.statement(() => {
    if (node.type === 'SequenceExpression') for (const part of node.expressions) action(scope, part);
    else if (node.type === 'ConditionalExpression')
      branch(scope, node.test, acting(node.consequent), acting(node.alternate));
    else if (node.type === 'LogicalExpression' && node.operator !== '??') {
      body.labelled((end) => {
        leaveIf(scope, node.left, node.operator === '||', end);
        action(scope, node.right);
      });
    } else if (!writeOut(scope, node, action)) body.discard(expression(scope, node));
  });
}

function conditional(scope: Scope, node: ConditionalExpression): Lowered {
  const { body } = scope;
  const test = expression(scope, node.test);
  if (test.value.isKnown) {
    body.discard(test);
    return expression(scope, test.value.known ? node.consequent : node.alternate);
  }
  const paths: Lowered[] = [];
  const [first, second] = body.either(
    () => paths.push(expression(scope, node.consequent)),
    () => paths.push(expression(scope, node.alternate)),
  );
  const [yes, no] = paths;
  const value = unknown(yes.value.isWhole && no.value.isWhole);
  const isPure = test.isPure && yes.isPure && no.isPure;
  if (first + second === '') return { code: `(${test.code} ? ${yes.code} : ${no.code})`, value, isPure };
  const result = body.variable();
  body.emit(`if (${test.code}) {\n${first}\n${result} = ${yes.code};\n} else {\n${second}\n${result} = ${no.code};\n}`);
  return { code: result, value, isPure: true };
}

function logical(scope: Scope, { operator, ...node }: LogicalExpression): Lowered {
  const { body } = scope;
  const left = expression(scope, node.left);
  const { isKnown, known } = left.value;
  if (isKnown) {
    if (operator === '??' ? !isNullish(known) : !known === (operator === '&&')) return left;
    body.discard(left);
    return expression(scope, node.right);
  }
  let right = left;
  const [steps] = body.either(
    () => {
      right = expression(scope, node.right);
    },
    () => {},
  );
  const value = unknown();
  if (steps === '')
    return { code: `(${left.code} ${operator} ${right.code})`, value, isPure: left.isPure && right.isPure };
  const result = body.variable();
  const goesOn = { '&&': '', '||': '!', '??': 'null == ' }[operator];
  body.emit(`if (${goesOn}(${result} = ${left.code})) {\n${steps}\n${result} = ${right.code};\n}`);
  return { code: result, value, isPure: true };
}

/** Of `owner.$site`, or of `owner.$site[index]`. */
export function siteOf({ body }: Scope, node: AnyNode): Site | undefined {
  if (node.type !== 'MemberExpression') return undefined;
  const field = node.computed ? node.object : node;
  const name = field.type === 'MemberExpression' && !field.computed ? nameOf(field.property) : '';
  const site = name[0] === '$' ? body.setting.sites[Number(name.slice(1))] : undefined;
  return site?.isElement === node.computed ? site : undefined;
}

/** A place's owner and any index, and then the value to store there, if any. */
function partsOf(
  scope: Scope,
  node: MemberExpression,
  stored: AnyNode[],
): { access?: Access; code: string; last: Lowered } {
  const site = siteOf(scope, node);
  const object = site?.isElement ? (node.object as MemberExpression).object : node.object;
  const parts = operands(scope, [object, ...(node.computed ? [node.property] : []), ...stored]);
  const [owner, index] = [parts[0], node.computed ? parts[1] : undefined];
  // Without a site it is part of a typed array, or of what an `asIs` function gave.
  const code = owner.code + (index ? `[${index.code}]` : `.${nameOf(node.property)}`);
  return { access: site && { site, owner, index }, code, last: parts[parts.length - 1] };
}

function member(scope: Scope, node: MemberExpression): Lowered {
  const { access, code } = partsOf(scope, node, []);
  return access ? scope.body.places.load(access, scope.body.facts) : opaque(code);
}

function assignment(scope: Scope, { left, right }: AssignmentExpression): Lowered {
  const { body } = scope;
  if (left.type === 'Identifier') return body.assign(scope.variable(left.name), expression(scope, right));
  const { access, code, last } = partsOf(scope, left as MemberExpression, [right]);
  return access
    ? body.places.store(access, last, body.facts)
    : { ...last, code: `(${code} = ${last.code})`, isPure: false };
}
