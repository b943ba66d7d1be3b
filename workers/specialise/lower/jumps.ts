// Conditions become plain jumps, also through the routines that are written out in them. V8 would make a boolean of
// each result and then test it again.
import type { AnyNode } from 'acorn';
import type { Exit } from './body.ts';
import { writeOut } from './calls.ts';
import { action, expression } from './expressions.ts';
import type { Scope } from './scope.ts';

export function branch(scope: Scope, test: AnyNode, ifSo: () => void, ifNot?: () => void): void {
  const { body } = scope;
  body.labelled((end) => {
    body.labelled((otherwise) => {
      leaveIf(scope, test, false, otherwise);
      if (body.facts.isReached) ifSo();
      if (ifNot) body.leave(end);
    });
    if (body.facts.isReached) ifNot?.();
  });
}

/** Takes the exit if the test is truthy, or else if it is falsy. */
export function leaveIf(scope: Scope, test: AnyNode, truth: boolean, exit: Exit): void {
  const { body } = scope;
  const on = (part: AnyNode, wanted = truth, to = exit): void => leaveIf(scope, part, wanted, to);
  if (!body.facts.isReached) return;
  body.statement(() => {
    if (test.type === 'UnaryExpression' && test.operator === '!') on(test.argument, !truth);
    else if (test.type === 'SequenceExpression') {
      for (const part of test.expressions.slice(0, -1)) action(scope, part);
      on(test.expressions[test.expressions.length - 1]);
    } else if (test.type === 'ConditionalExpression') {
      branch(
        scope,
        test.test,
        () => on(test.consequent),
        () => on(test.alternate),
      );
    } else if (test.type === 'LogicalExpression' && test.operator !== '??') {
      const settles = test.operator === '||';
      body.labelled((stay) => {
        on(test.left, settles, settles === truth ? exit : stay);
        on(test.right);
      });
    } else if (!writeOut(scope, test, (inner, result) => leaveIf(inner, result, truth, exit))) {
      const lowered = expression(scope, test);
      const { isKnown, known } = lowered.value;
      if (isKnown) body.discard(lowered);
      if (!isKnown) body.leave(exit, truth ? lowered.code : `!${lowered.code}`);
      else if (!!known === truth) body.leave(exit);
    }
  });
}
