import type { Code } from '../code.ts';
import { BOOLEANS, includes, type Values } from '../values.ts';
import { action } from './actions.ts';
import type { Call } from './callees.ts';
import { expression, operands } from './expressions.ts';
import { type Lowered, literal, opaque, operation } from './lowered.ts';
import { Scope } from './scope.ts';

/** V8 does not know that an argument or a result is a boolean, and would test it for every falsy value. */
export const typed = (lowered: Lowered, values: Values): Lowered =>
  includes(BOOLEANS, values) ? operation('===', lowered, literal(true)) : lowered;

export function call(scope: Scope, code: Code): Lowered {
  const { body } = scope;
  const { callee, often } = scope.callee.calls.get(code) as Call;
  if (scope.inlined(code)) {
    const name = callee.returnsOnce ? undefined : body.variable();
    let result = literal(0);
    writeOut(scope, code, (inner, returned) => {
      result = expression(inner, returned);
      if (name) body.assign(name, result);
    });
    return name ? body.read(name) : result;
  }
  const args = operands(scope, code).map((arg) => arg.code);
  if (often > 0) body.needed.add(callee);
  body.facts.forget(callee.stores);
  return typed(opaque(`${body.outer(callee)}(${args})`), callee.routine.result.values);
}

/** If this is a call to be written out, does that, with `onReturn` in place of each `return`. */
export function writeOut(scope: Scope, code: Code, onReturn: (inner: Scope, result: Code) => void): boolean {
  const { body } = scope;
  const inlined = scope.inlined(code);
  if (!inlined) return false;
  const { callee, often } = inlined;
  const isSteady = (arg: Lowered): boolean => arg.isFixed || /^v\d+$/.test(arg.code);
  const args = operands(scope, code).map((arg) => (isSteady(arg) ? arg : body.assign(body.variable(), arg)));
  body.labelled((end) => {
    const inner: Scope = new Scope(body, callee, often, args, (result) => {
      onReturn(inner, result);
      body.leave(end);
    });
    for (const statement of callee.earlier) action(inner, statement);
    if (callee.last && body.facts.isReached) onReturn(inner, callee.last.parts[0]);
  });
  return true;
}
