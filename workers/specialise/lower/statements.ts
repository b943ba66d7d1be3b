import type { AnyNode, DoWhileStatement, ForStatement, SwitchStatement } from 'acorn';
import { simple } from 'acorn-walk';
import type { Exit } from './body.ts';
import { action, expression, siteOf } from './expressions.ts';
import { unknown } from './facts.ts';
import { branch, leaveIf } from './jumps.ts';
import type { Scope } from './scope.ts';

export function statements(scope: Scope, nodes: readonly AnyNode[]): void {
  const { body } = scope;
  for (const node of nodes) if (body.facts.isReached) body.statement(() => statement(scope, node));
}

function statement(scope: Scope, node: AnyNode): void {
  const writing = (part: AnyNode) => () => statements(scope, [part]);
  if (node.type === 'BlockStatement') statements(scope, node.body);
  else if (node.type === 'ExpressionStatement') action(scope, node.expression);
  else if (node.type === 'IfStatement')
    branch(scope, node.test, writing(node.consequent), node.alternate ? writing(node.alternate) : undefined);
  else if (node.type === 'ReturnStatement') scope.giveBack(node.argument as AnyNode);
  else if (node.type === 'BreakStatement') scope.body.leave(scope.exits.get(node.label?.name ?? '') as Exit);
  else if (node.type === 'SwitchStatement') cases(scope, node);
  else if (node.type === 'LabeledStatement') {
    scope.body.labelled((exit) => {
      scope.exits.set(node.label.name, exit);
      statements(scope, [node.body]);
    });
  } else loop(scope, node as ForStatement | DoWhileStatement);
}

function loop(scope: Scope, node: ForStatement | DoWhileStatement): void {
  const { body } = scope;
  const { init, update } = node as ForStatement;
  if (init) action(scope, init);
  forgetChanges(scope, node);
  body.labelled((exit) => {
    body.emit('for (;;) {');
    if (node.type === 'DoWhileStatement') statements(scope, [node.body]);
    leaveIf(scope, node.test as AnyNode, false, exit);
    if (node.type === 'ForStatement') statements(scope, [node.body]);
    if (update) action(scope, update);
    body.emit('}');
    body.facts.isReached = false;
  });
}

/** Forgets whatever an earlier time round a loop could have changed. */
function forgetChanges(scope: Scope, loop: AnyNode): void {
  const { facts, setting } = scope.body;
  simple(loop, {
    AssignmentExpression({ left }) {
      const site = siteOf(scope, left);
      if (site) facts.forget([setting.memory.columnAt(site)]);
      else if (left.type === 'Identifier') facts.assign(scope.variable(left.name), unknown());
    },
    CallExpression(call) {
      facts.forget(scope.callee.callAt(call)?.callee.stores ?? []);
    },
  });
}

function cases(scope: Scope, node: SwitchStatement): void {
  const { body } = scope;
  const subject = expression(scope, node.discriminant).code;
  const atStart = body.facts.copy();
  const arms = node.cases.map(({ test, consequent }) => {
    body.facts = body.facts.meet(atStart.copy());
    const head = test ? `case ${expression(scope, test).code}` : 'default';
    return `${head}:\n${body.capture(() => statements(scope, consequent))}`;
  });
  body.facts = body.facts.meet(atStart);
  body.emit(`switch (${subject}) {\n${arms.join('\n')}\n}`);
}
