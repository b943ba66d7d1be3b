import type { Routine } from './routine.ts';

/**
 * A routine is written out in its caller's place if it is at most this long. V8 compiles a function anew whenever it
 * first takes a rare path. Large models and templates have so many that long functions cost more than they gain.
 */
const MOST_INLINED = { usually: 20_000, withManyPaths: 1500 };
const ROUTINES_IN_LARGE_MODEL = 500;
/** V8 does not optimise a very long function. */
const MOST_IN_ALL = 30_000;

/** Variables are numbered, and a routine's parameters come first. */
export const variable = (number: number): string => `#${number}`;
/** A call, until `link` decides whether to inline it. */
export const pendingCall = (routine: Routine, args: readonly string[]): string =>
  `«${[routine.name, ...args].join('¦')}»`;

const VARIABLE = /#(\d+)/g;
const INNERMOST_CALL = /«([^«»]*)»/g;

/** The declarations of the first routine and of all that it still calls once the rest is inlined. */
export function link(routines: readonly Routine[], isTemplate: boolean): string[] {
  const byName = new Map(routines.map((routine) => [routine.name, routine]));
  const hasManyPaths = isTemplate || routines.length >= ROUTINES_IN_LARGE_MODEL;
  const most = hasManyPaths ? MOST_INLINED.withManyPaths : MOST_INLINED.usually;
  const inlined = new Map<Routine, string | undefined>();

  function inlineOf(routine: Routine): string | undefined {
    if (inlined.has(routine)) return inlined.get(routine);
    // A routine that calls itself finds nothing to inline.
    inlined.set(routine, undefined);
    const code = routine.inline && resolved(routine.inline, routine);
    if (code && code.length <= most) inlined.set(routine, code);
    return inlined.get(routine);
  }

  function resolved(pending: string, caller: Routine): string {
    let code = pending;
    let room = MOST_IN_ALL;
    const resolve = (_: string, call: string): string => {
      const [name, ...args] = call.split('¦');
      const body = room > 0 && inlineOf(byName.get(name) as Routine);
      if (!body) return `${name}(${args})`;
      room -= body.length;
      // Its variables go after those that are in use, by the caller or while the arguments are worked out.
      const first = Math.max(caller.variableCount, variablesIn(args.join()));
      const given = args.map((arg, i) => `${variable(first + i)} = ${arg}`);
      return `(${[...given, body.replace(VARIABLE, (_, number) => variable(first + Number(number)))]})`;
    };
    while (code.includes('«')) code = code.replace(INNERMOST_CALL, resolve);
    return code;
  }

  const called = new Set([routines[0]]);
  const declarations: string[] = [];
  for (const routine of called) {
    const code = resolved(routine.code, routine);
    for (const [name] of code.matchAll(/(?<![.\w])f\d+_\w*/g)) called.add(byName.get(name) as Routine);
    const names = Array.from({ length: Math.max(routine.parameterCount + 1, variablesIn(code)) }, (_, i) =>
      variable(i),
    );
    const [parameters, locals] = [names.slice(0, routine.parameterCount), names.slice(routine.parameterCount)];
    declarations.push(`function ${routine.name}(${parameters}) {\nvar ${locals};\n${code}}`.replaceAll('#', 'v'));
  }
  return declarations;
}

function variablesIn(code: string): number {
  let count = 0;
  for (const [, number] of code.matchAll(VARIABLE)) count = Math.max(count, Number(number) + 1);
  return count;
}
