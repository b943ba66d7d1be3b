import type { AnyNode, AssignmentExpression, CallExpression, MemberExpression, UpdateExpression } from 'acorn';
import { Unsupported } from '../unsupported.ts';
import { callAsIs, callValue, dispatch } from './calls.ts';
import type { Frame, Term } from './frame.ts';
import { type Key, objectsIn, outside, readMember, writeMember } from './members.ts';
import { binary, conditional, isLogical, logical, unary } from './operators.ts';
import type { Callable } from './source.ts';
import { constantIn, FOREIGN, filter, isConstant, isNullish, isNumber, mayBeNullish, some } from './values.ts';

type Next = (term: Term) => Term;

export function expression(frame: Frame, node: AnyNode): Term {
  const of = (part: AnyNode): Term => expression(frame, part);
  switch (node.type) {
    case 'Literal':
      if (node.regex) throw new Unsupported('a regular expression');
      return frame.constant(node.value);
    case 'Identifier':
      return frame.read(node.name);
    case 'ThisExpression':
      return frame.read('this');
    case 'UnaryExpression':
      return unary(frame, node.operator, of(node.argument));
    case 'BinaryExpression':
      return binary(frame, node.operator, of(node.left), of(node.right));
    case 'LogicalExpression':
      return logical(frame, node.operator, of(node.left), () => of(node.right));
    case 'ConditionalExpression':
      return conditional(
        frame,
        of(node.test),
        () => of(node.consequent),
        () => of(node.alternate),
      );
    case 'SequenceExpression':
      return sequence(frame, node.expressions.map(of));
    case 'AssignmentExpression':
      return assignment(frame, node);
    case 'UpdateExpression':
      return update(frame, node);
    case 'ChainExpression':
      return of(node.expression);
    case 'MemberExpression':
    case 'CallExpression':
      return chain(frame, node, (term) => term);
    default:
      throw new Unsupported(node.type);
  }
}

function sequence(frame: Frame, terms: Term[]): Term {
  return frame.after(terms.slice(0, -1), terms[terms.length - 1]);
}

/** Properties and calls in a row. `next` writes the rest of the row, which a `?.` can skip. */
function chain(frame: Frame, node: AnyNode, next: Next): Term {
  if (node.type === 'CallExpression') return callIn(frame, node, next);
  if (node.type !== 'MemberExpression') return next(expression(frame, node));
  return link(frame, node, (object) => next(readMember(frame, object, keyOf(frame, node))));
}

function link(frame: Frame, node: MemberExpression, next: Next): Term {
  return chain(frame, node.object, (object) => (node.optional ? unlessNullish(frame, object, next) : next(object)));
}

export function keyOf(frame: Frame, { computed, property }: { computed: boolean; property: AnyNode }): Key {
  return !computed && property.type === 'Identifier' ? property.name : expression(frame, property);
}

function callIn(frame: Frame, node: CallExpression, next: Next): Term {
  const { callee, optional } = node;
  const args = (): Term[] => node.arguments.map((argument) => expression(frame, argument));
  const callOn = (self: Term, fn: Term): Term => {
    const call: Next = (present) => next(callValue(frame, present, self, args()));
    return optional ? unlessNullish(frame, fn, call) : call(fn);
  };
  if (callee.type !== 'MemberExpression') return chain(frame, callee, (fn) => callOn(frame.constant(undefined), fn));
  if (callee.object.type === 'Super') return callOn(frame.read('this'), frame.constant(overridden(frame, callee)));

  return link(frame, callee, (self) => {
    const key = keyOf(frame, callee);
    if (self.values.has(FOREIGN)) {
      // This refuses a receiver that may be one of the model's own.
      readMember(frame, self, key);
      const call = (owner: Term): Term =>
        next(callAsIs(frame, args(), (given) => outside(owner.code, key, given, (all) => `(${all})`)));
      if (!optional) return call(self);
      return frame.holding([self], ([held]) => unlessNullish(frame, readMember(frame, held, key), () => call(held)));
    }
    const methods = typeof key === 'string' && methodsOf(frame, self, key, optional);
    if (!methods) return frame.holding([self], ([held]) => callOn(held, readMember(frame, held, key)));
    if (methods.length === objectsIn(self).length) return next(dispatch(frame, methods, self, args()));
    return frame.holding([self], ([held]) =>
      unlessNullish(frame, readMember(frame, held, key), () => next(dispatch(frame, methods, held, args()))),
    );
  });
}

/** Each possible receiver's method, if they all have one for good. In an optional call, some may lack it for good. */
function methodsOf(frame: Frame, self: Term, name: string, optional: boolean): [object, Callable][] | undefined {
  const methods = objectsIn(self).map((owner) => [owner, readMember(frame, frame.constant(owner), name)] as const);
  const isMissing = ({ values, isPure }: Term): boolean => optional && isPure && !some(values, (it) => !isNullish(it));
  const isMethod = ({ values, isPure }: Term): boolean =>
    isPure && isConstant(values) && typeof constantIn(values) === 'function';
  const present = methods.filter(([, method]) => !isMissing(method));
  if (!present.every(([, method]) => isMethod(method))) return undefined;
  return present.map(([owner, { values }]) => [owner, constantIn(values) as Callable]);
}

/** What `super.method` is to the method being rewritten. */
function overridden(frame: Frame, callee: MemberExpression): unknown {
  const { fn } = frame.routine;
  let [home] = objectsIn(frame.read('this'));
  while (home && Object.getOwnPropertyDescriptor(home, fn.name)?.value !== fn) home = Object.getPrototypeOf(home);
  const key = keyOf(frame, callee);
  if (!home || typeof key !== 'string') throw new Unsupported('super outside a method');
  return Object.getPrototypeOf(home)[key];
}

function unlessNullish(frame: Frame, term: Term, next: Next): Term {
  if (!some(term.values, mayBeNullish)) return next(term);
  const present = filter(term.values, (value) => !isNullish(value));
  if (present.size === 0) return frame.after([term], frame.constant(undefined));
  return frame.holding([term], ([held]) => {
    const isMissing = logical(frame, '||', binary(frame, '===', held, frame.constant(undefined)), () =>
      binary(frame, '===', held, frame.constant(null)),
    );
    const rest = (): Term => next(frame.steady(held.code, present));
    return conditional(frame, isMissing, () => frame.constant(undefined), rest);
  });
}

interface Place {
  read(): Term;
  write: Next;
}

/** Hands `use` a variable or a property, whose object and key are evaluated only once. */
function atPlace(frame: Frame, node: AnyNode, use: (place: Place) => Term): Term {
  if (node.type === 'Identifier')
    return use({ read: () => frame.read(node.name), write: (to) => frame.write(node.name, to) });
  if (node.type !== 'MemberExpression') throw new Unsupported(`assigning to an ${node.type}`);
  const [object, key] = [expression(frame, node.object), keyOf(frame, node)];
  return frame.holding(typeof key === 'string' ? [object] : [object, key], ([owner, at = key]: [Term, Key?] | Term[]) =>
    use({ read: () => readMember(frame, owner, at), write: (to) => writeMember(frame, owner, at, to) }),
  );
}

function assignment(frame: Frame, { left, operator, right }: AssignmentExpression): Term {
  const how = operator.slice(0, -1);
  return atPlace(frame, left, ({ read, write }) => {
    if (isLogical(how)) return logical(frame, how, read(), () => write(expression(frame, right)));
    return write(how ? binary(frame, how, read(), expression(frame, right)) : expression(frame, right));
  });
}

/** For an expression whose value is not used, so that `i++` need not keep the old one. */
export function action(frame: Frame, node: AnyNode): Term {
  if (node.type === 'UpdateExpression') return update(frame, { ...node, prefix: true });
  if (node.type !== 'SequenceExpression') return expression(frame, node);
  const terms = node.expressions.map((part) => action(frame, part));
  return sequence(frame, terms);
}

function update(frame: Frame, { argument, operator, prefix }: UpdateExpression): Term {
  return atPlace(frame, argument, ({ read, write }) => {
    const step: Next = (from) => write(binary(frame, operator[0], from, frame.constant(1)));
    const old = read();
    const number = some(old.values, (value) => !isNumber(value)) ? unary(frame, '+', old) : old;
    return prefix ? step(number) : frame.holding([number], ([before]) => frame.after([step(before)], before));
  });
}
