import { Unsupported } from '../unsupported.ts';
import { minOrMax } from './branchless.ts';
import { STAND_INS } from './built-ins.ts';
import { type Code, code, FAIL, operation } from './code.ts';
import type { Frame, Term } from './frame.ts';
import { real } from './members.ts';
import { binary, computed, conditional, logical } from './operators.ts';
import { type Callable, sourceOf } from './source.ts';
import { filter, isConstant, isObject, NOTHING, only, some, UNKNOWN, type Values } from './values.ts';

const MATH = new Map(Object.getOwnPropertyNames(Math).map((name) => [Reflect.get(Math, name), name]));
MATH.delete(Math.random);
/** Callees are tested for one by one. Many more would be slow, and nest deeper than V8 can parse. */
const MOST_CALLEES = 128;

/** Calls the method that each possible receiver has. Where they differ, the code tests which receiver it is. */
export function dispatch(
  frame: Frame,
  methods: readonly [object, Callable][],
  self: Term,
  args: readonly Term[],
): Term {
  const receivers = new Map<Callable, Set<object>>();
  for (const [owner, method] of methods) receivers.set(method, (receivers.get(method) ?? new Set()).add(owner));
  const groups = [...receivers].sort(([, a], [, b]) => a.size - b.size);
  const narrowed = (term: Term, values: Values): Term => ({
    isSteady: term.isSteady,
    ...frame.term(term.code, values, term.isPure),
  });
  if (groups.length === 1) return call(frame, groups[0][0], [narrowed(self, groups[0][1]), ...args]);
  return frame.holding([self, ...args], ([held, ...rest]) =>
    firstOf(frame, held, groups, (method, owners) => call(frame, method, [narrowed(held, owners), ...rest])),
  );
}

/** Calls whichever function `callee` is. */
export function callValue(frame: Frame, callee: Term, self: Term, args: readonly Term[]): Term {
  const functions = filter(callee.values, (value) => typeof value === 'function') as ReadonlySet<Callable>;
  const groups = Array.from(functions, (fn): [Callable, Values] => [fn, only(fn)]);
  if (groups.length === 1) return frame.after([callee], call(frame, groups[0][0], [self, ...args]));
  return frame.holding([callee, self, ...args], ([held, ...inputs]) =>
    firstOf(frame, held, groups, (fn) => call(frame, fn, inputs)),
  );
}

/** What `write` gives for the first group that holds the value of `which`. */
export function firstOf<Choice>(
  frame: Frame,
  which: Term,
  [group, ...others]: readonly [Choice, Values][],
  write: (choice: Choice, values: Values) => Term,
): Term {
  if (!group) return frame.term(FAIL, NOTHING, true);
  if (others.length >= MOST_CALLEES) throw new Unsupported('a call with this many callees');
  if (others.length === 0) return write(...group);
  const tests = Array.from(group[1], (value) => binary(frame, '===', which, frame.constant(value)));
  const test = tests.reduce((left, right) => logical(frame, '||', left, () => right));
  return conditional(
    frame,
    test,
    () => write(...group),
    () => firstOf(frame, which, others, write),
  );
}

/** `inputs` are `this` and the arguments. Only those that vary and that the function takes are passed. */
function call(frame: Frame, fn: Callable, inputs: readonly Term[]): Term {
  if (inputs.some(({ values }) => values.size === 0)) return frame.after(inputs, frame.term(FAIL, NOTHING, true));
  const standIn = STAND_INS.get(fn);
  if (standIn && inputs.length === 2) return call(frame, standIn, inputs);
  const source = sourceOf(fn);
  if (!source) return callNative(frame, fn, inputs);
  const { node, mentioned } = source;
  if (node.async || node.generator) throw new Unsupported('a function that can pause');
  if (node.type === 'ArrowFunctionExpression' && mentioned.has('this'))
    throw new Unsupported('this in an arrow function');
  const taken = [mentioned.has('this') ? inputs[0] : undefined, ...node.params.map((_, i) => inputs.at(i + 1))];
  const known = taken.map((input) => input?.values ?? only(undefined));
  const isPassed = (_: Term, i: number): boolean => i < known.length && !isConstant(known[i]);

  const routine = frame.program.routine(fn, known);
  frame.routine.callees.add(routine);
  const hasEffects = routine.effects.read(frame.routine).size > 0;
  if (hasEffects) frame.noteEffect();
  const write = (terms: readonly Term[]): Term => {
    const calling = code('call', routine, ...terms.filter(isPassed).map((term) => term.code));
    return frame.term(calling, routine.result.read(frame.routine), !hasEffects && terms.every(({ isPure }) => isPure));
  };
  return inputs.every((term, i) => term.isPure || isPassed(term, i)) ? write(inputs) : frame.holding(inputs, write);
}

function callNative(frame: Frame, fn: Callable, inputs: readonly Term[]): Term {
  const [self, ...args] = inputs;
  const list = args.map(({ code }) => code);
  const isPure = inputs.every((term) => term.isPure);
  if (MATH.has(fn)) {
    const values = computed(args, fn as (...numbers: number[]) => number);
    const isChoice = (fn === Math.min || fn === Math.max) && args.length === 2 && !isConstant(values);
    if (isChoice)
      return frame.after(
        [self],
        frame.holding(args, ([a, b]) => frame.term(minOrMax(frame, fn.name, a, b), values, true)),
      );
    const calling =
      fn === Math.imul && args.length === 2
        ? operation('imul', ...list)
        : code('outside', (parts) => `Math.${MATH.get(fn)}(${parts})`, ...list);
    return frame.after([self], frame.term(calling, values, isPure));
  }
  if (!fn.name.startsWith('bound ')) throw new Unsupported(`the built-in ${fn.name}`);
  return frame.after(
    [self],
    callAsIs(frame, args, (given) =>
      code('outside', ([callee, ...rest]) => `${callee}(${rest})`, real(frame.constant(fn)), ...given),
    ),
  );
}

export function callAsIs(frame: Frame, args: readonly Term[], write: (args: Code[]) => Code): Term {
  frame.program.passesObjectsOut ||= args.some(({ values }) => some(values, isObject));
  frame.noteEffect();
  return frame.term(write(args.map(real)), UNKNOWN, false);
}
