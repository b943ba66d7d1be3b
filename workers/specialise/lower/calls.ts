import type { AnyNode, CallExpression } from 'acorn';
import { BOOLEANS, includes, type Values } from '../values.ts';
import type { Callee } from './callees.ts';
import { expression, nameOf, operands } from './expressions.ts';
import { unknown } from './facts.ts';
import { type Lowered, literal, opaque, operation, whole } from './lowered.ts';
import { type Return, Scope } from './scope.ts';
import { statements } from './statements.ts';

/** V8 does not know that an argument or a result is a boolean, and would test it for every falsy value. */
export const typed = (lowered: Lowered, values: Values): Lowered =>
  includes(BOOLEANS, values) ? operation('===', lowered, literal(true)) : lowered;

export function call(scope: Scope, node: CallExpression): Lowered {
  const { body } = scope;
  const inlined = scope.inlined(node);
  if (inlined) return resultOf(scope, node, inlined.callee);

  const { callee } = node;
  const name = nameOf(callee);
  const method = callee.type === 'MemberExpression' && nameOf(callee.object) === 'Math' && nameOf(callee.property);
  if (!name && !method) return asIs(scope, node);
  const [first, ...rest] = operands(scope, node.arguments);
  if (method === 'imul') return operation('imul', first, rest[0]);
  if (name === 'real') return real(scope, first);
  if (name === 'within') return within(scope, first, rest[0]);
  if (name === 'fail') {
    body.emit('fail();');
    body.facts.isReached = false;
    return literal(0);
  }
  const lowered = opaque(`${name || `Math.${method}`}(${[first, ...rest].map((arg) => arg?.code)})`);
  const long = scope.callee.callAt(node);
  if (!long) return lowered;
  if (long.often >= (body.called.get(name)?.often ?? 0)) body.called.set(name, long);
  body.facts.forget(long.callee.stores);
  return typed(lowered, long.callee.routine.result.values);
}

/** If this is a call to be written out, does that, with `onReturn` in place of each `return`. */
export function writeOut(scope: Scope, node: AnyNode, onReturn: Return): boolean {
  const { body } = scope;
  const inlined = scope.inlined(node);
  if (!inlined) return false;
  const { callee, often } = inlined;
  const isSteady = ({ code, isFixed }: Lowered): boolean => isFixed || /^v\d+$/.test(code);
  const args = operands(scope, (node as CallExpression).arguments).map((arg) =>
    isSteady(arg) ? arg : body.assign(body.variable(), arg),
  );
  const nodes = callee.statements;
  const last = nodes[nodes.length - 1];
  body.labelled((end) => {
    const inner = new Scope(body, callee, often, args, (result) => {
      onReturn(inner, result);
      body.leave(end);
    });
    if (last.type !== 'ReturnStatement') return statements(inner, nodes);
    statements(inner, nodes.slice(0, -1));
    if (body.facts.isReached) onReturn(inner, last.argument as AnyNode);
  });
  return true;
}

function resultOf(scope: Scope, node: AnyNode, { returnsOnce }: Callee): Lowered {
  const { body } = scope;
  const name = returnsOnce ? undefined : body.variable();
  let result = literal(0);
  writeOut(scope, node, (inner, returned) => {
    result = expression(inner, returned);
    if (name) body.assign(name, result);
  });
  return name ? body.read(name) : result;
}

/** Of a function that is called as it is, or of a method of what one gave. */
function asIs(scope: Scope, { callee, arguments: nodes }: CallExpression): Lowered {
  const isMethod = callee.type === 'MemberExpression';
  const head = !isMethod ? [callee] : callee.computed ? [callee.object, callee.property] : [callee.object];
  const codes = operands(scope, [...head, ...nodes]).map(({ code }) => code);
  const key = !isMethod ? '' : callee.computed ? `[${codes[1]}]` : `.${nameOf(callee.property)}`;
  return opaque(`${codes[0]}${key}(${codes.slice(head.length)})`);
}

/** The object that a number stands for. */
function real({ body }: Scope, number: Lowered): Lowered {
  const { code, value, isPure } = number;
  if (!value.isKnown) return { code: `things[${code}]`, value: unknown(), isPure };
  body.discard(number);
  return { code: `thing${value.known ?? 0}`, value: unknown(), isPure: true, isFixed: true };
}

/** The index, checked unless it has been already. */
function within({ body: { facts } }: Scope, index: Lowered, length: Lowered): Lowered {
  const check = `${index.value.name} within ${length.value.name}`;
  const [at, end] = [index.value.known, length.value.known] as number[];
  const isChecked = facts.variable(check) || (index.value.isWhole && at >= 0 && at < end);
  const value = facts.assign(check, { ...index.value, isWhole: true });
  if (isChecked && length.isPure) return { ...index, value };
  return { code: `((w = ${whole(index)}) >>> 0 < ${length.code} ? w : fail())`, value, isPure: false };
}
