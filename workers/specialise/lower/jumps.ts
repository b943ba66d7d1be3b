// Conditions become plain jumps, also through the routines that are written out in them. V8 would make a boolean of
// each result and then test it again.
import type { Code } from '../code.ts';
import { action } from './actions.ts';
import type { Exit } from './body.ts';
import { writeOut } from './calls.ts';
import { expression } from './expressions.ts';
import type { Scope } from './scope.ts';

export function branch(scope: Scope, test: Code, ifSo: () => void, ifNot?: () => void): void {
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
export function leaveIf(scope: Scope, test: Code, truth: boolean, exit: Exit): void {
  const { body } = scope;
  const [first, second, third] = test.parts;
  const on = (part: Code, wanted = truth, to = exit): void => leaveIf(scope, part, wanted, to);
  if (!body.facts.isReached) return;
  body.statement(() => {
    if (test.kind === 'operation' && test.detail === '!') on(first, !truth);
    else if (test.kind === 'sequence') {
      for (const part of test.parts.slice(0, -1)) action(scope, part);
      on(test.parts[test.parts.length - 1]);
    } else if (test.kind === 'conditional') {
      branch(
        scope,
        first,
        () => on(second),
        () => on(third),
      );
    } else if (test.kind === 'logical' && test.detail !== '??') {
      const settles = test.detail === '||';
      body.labelled((stay) => {
        on(first, settles, settles === truth ? exit : stay);
        on(second);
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
