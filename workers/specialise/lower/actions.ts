import { type Code, NO_CODE, piecesOf } from '../code.ts';
import type { Exit } from './body.ts';
import { storesIn } from './callees.ts';
import { writeOut } from './calls.ts';
import { expression } from './expressions.ts';
import { unknown } from './facts.ts';
import { branch, leaveIf } from './jumps.ts';
import type { Scope } from './scope.ts';

/** A statement, or an expression whose value is not used. */
export function action(scope: Scope, code: Code): void {
  const { body } = scope;
  const [first, second, third] = code.parts;
  const acting = (part: Code) => () => action(scope, part);
  if (!body.facts.isReached) return;
  body.statement(() => {
    if (code.kind === 'sequence') for (const part of code.parts) action(scope, part);
    else if (code.kind === 'conditional')
      branch(scope, first, acting(second), third === NO_CODE ? undefined : acting(third));
    else if (code.kind === 'return') scope.giveBack(first);
    else if (code.kind === 'break') body.leave(scope.exits.get(code.detail) as Exit);
    else if (code.kind === 'loop') loop(scope, first);
    else if (code.kind === 'block') {
      body.labelled((exit) => {
        scope.exits.set(code.detail, exit);
        action(scope, first);
      });
    } else if (code.kind === 'logical' && code.detail !== '??') {
      body.labelled((end) => {
        leaveIf(scope, first, code.detail === '||', end);
        action(scope, second);
      });
    } else if (!writeOut(scope, code, action)) body.discard(expression(scope, code));
  });
}

function loop(scope: Scope, round: Code): void {
  const { body } = scope;
  // An earlier time round may have changed these.
  for (const { detail } of piecesOf(round, 'set')) body.facts.assign(scope.variable(detail), unknown());
  for (const call of piecesOf(round, 'call')) body.facts.forget(scope.callee.calls.get(call)?.callee.stores ?? []);
  body.facts.forget(storesIn(round, body.memory));
  body.emit('for (;;) {');
  action(scope, round);
  body.emit('}');
  body.facts.isReached = false;
}
