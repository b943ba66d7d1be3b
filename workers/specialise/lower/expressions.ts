import type { Code } from '../code.ts';
import { isNullish } from '../values.ts';
import { action } from './actions.ts';
import { call } from './calls.ts';
import { unknown } from './facts.ts';
import { type Lowered, literal, opaque, operation, whole } from './lowered.ts';
import type { Scope } from './scope.ts';

export function operands(scope: Scope, { parts }: Code): Lowered[] {
  return scope.body.inOrder(parts.map((part) => () => expression(scope, part)));
}

/** Emits whatever statements must come before it. */
export function expression(scope: Scope, code: Code): Lowered {
  const { body } = scope;
  const { parts } = code;
  switch (code.kind) {
    case 'constant':
      return body.constant(code.detail);
    case 'variable':
      return scope.read(code.detail);
    case 'set':
      return body.assign(scope.variable(code.detail), expression(scope, parts[0]));
    case 'sequence':
      for (const part of parts.slice(0, -1)) action(scope, part);
      return expression(scope, parts[parts.length - 1]);
    case 'operation':
      return operation(code.detail, ...(operands(scope, code) as [Lowered, Lowered?]));
    case 'logical':
      return logical(scope, code);
    case 'conditional':
      return conditional(scope, code);
    case 'field':
      return field(scope, code);
    case 'within':
      return within(scope, code);
    case 'call':
      return call(scope, code);
    case 'real':
      return real(scope, code);
    case 'outside':
      return opaque(`(${code.detail(operands(scope, code).map((part) => part.code))})`);
    default:
      body.emit('fail();');
      body.facts.isReached = false;
      return literal(0);
  }
}

function conditional(scope: Scope, { parts: [asked, ifSo, ifNot] }: Code): Lowered {
  const { body } = scope;
  const test = expression(scope, asked);
  if (test.value.isKnown) {
    body.discard(test);
    return expression(scope, test.value.known ? ifSo : ifNot);
  }
  const paths: Lowered[] = [];
  const [first, second] = body.either(
    () => paths.push(expression(scope, ifSo)),
    () => paths.push(expression(scope, ifNot)),
  );
  const [yes, no] = paths;
  const value = unknown(yes.value.isWhole && no.value.isWhole);
  const isPure = test.isPure && yes.isPure && no.isPure;
  if (first + second === '') return { code: `(${test.code} ? ${yes.code} : ${no.code})`, value, isPure };
  const result = body.variable();
  body.emit(`if (${test.code}) {\n${first}\n${result} = ${yes.code};\n} else {\n${second}\n${result} = ${no.code};\n}`);
  return { code: result, value, isPure: true };
}

function logical(scope: Scope, { detail: operator, parts }: Code<'logical'>): Lowered {
  const { body } = scope;
  const left = expression(scope, parts[0]);
  const { isKnown, known } = left.value;
  if (isKnown) {
    if (operator === '??' ? !isNullish(known) : !known === (operator === '&&')) return left;
    body.discard(left);
    return expression(scope, parts[1]);
  }
  let right = left;
  const [steps] = body.either(
    () => {
      right = expression(scope, parts[1]);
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

function field(scope: Scope, code: Code<'field'>): Lowered {
  const { body } = scope;
  const site = code.detail;
  const parts = operands(scope, code);
  const access = { site, owner: parts[0], index: site.isElement ? parts[1] : undefined };
  return site.isStore
    ? body.places.store(access, parts[parts.length - 1], body.facts)
    : body.places.load(access, body.facts);
}

/** The object that a number stands for. */
function real(scope: Scope, code: Code): Lowered {
  const { body } = scope;
  const { things } = body.memory;
  const [number] = operands(scope, code);
  if (!number.value.isKnown) return opaque(`${body.outer(things)}[${number.code}]`);
  body.discard(number);
  return {
    code: body.outer(things[(number.value.known as number) ?? 0]),
    value: unknown(),
    isPure: true,
    isFixed: true,
  };
}

/** The index, checked unless it has been already. */
function within(scope: Scope, code: Code): Lowered {
  const [index, length] = operands(scope, code);
  const { facts } = scope.body;
  const check = `${index.value.name} within ${length.value.name}`;
  const [at, end] = [index.value.known, length.value.known] as number[];
  const isChecked = facts.variable(check) || (index.value.isWhole && at >= 0 && at < end);
  const value = facts.assign(check, { ...index.value, isWhole: true });
  if (isChecked && length.isPure) return { ...index, value };
  return { code: `((w = ${whole(index)}) >>> 0 < ${length.code} ? w : fail())`, value, isPure: false };
}
