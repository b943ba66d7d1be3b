import { Unsupported } from '../../unsupported.ts';
import { piecesOf } from '../code.ts';
import type { Heap } from '../heap.ts';
import type { Routine } from '../routine.ts';
import type { Callable } from '../source.ts';
import { isObject, some } from '../values.ts';
import { action } from './actions.ts';
import { Body } from './body.ts';
import { Callee } from './callees.ts';
import { typed } from './calls.ts';
import { expression } from './expressions.ts';
import { fail } from './fail.ts';
import { type Inlines, inliningFor, onlyTiny } from './inlining.ts';
import { forgetNames } from './lowered.ts';
import { Memory } from './memory.ts';
import { type Rehearse, rehearsal } from './rehearsal.ts';
import { Scope } from './scope.ts';

/**
 * V8 can swap a running loop for one compiled without the constants in it, and Node 20 may then go on using that for
 * good, several times slower. It hardly ever does so to a loop this deep, so each function is put in loops that end
 * before they repeat.
 */
const LOOPS_AROUND = 5;
const ROUTINES_IN_LARGE_MODEL = 500;

/** The second stage: lays the model out in memory, and writes the routines, the method's first, as functions there. */
export function link(
  routines: readonly Routine[],
  heap: Heap,
  isTemplate: boolean,
  rehearse?: Rehearse,
): { run: Callable; memory: Memory } {
  if (some(routines[0].result.values, isObject)) throw new Unsupported('a method that gives an object');
  const often = rehearsal(routines, rehearse);
  const sites = routines.flatMap(({ code }) => piecesOf(code, 'field')).map(({ detail }) => detail);
  const constants = routines.flatMap(({ code }) => piecesOf(code, 'constant')).map(({ detail }) => detail);
  const memory = new Memory(heap, sites, constants);
  const linker = new Linker(memory, isTemplate || routines.length >= ROUTINES_IN_LARGE_MODEL);
  // One call of the method plays many trials, so its loop is kept short.
  return { run: linker.build(Callee.of(routines, memory, often), onlyTiny), memory };
}

class Linker {
  /** Undefined while it is being built. */
  private readonly built = new Map<Callee, Callable | undefined>();

  constructor(
    private readonly memory: Memory,
    private readonly hasManyPaths: boolean,
  ) {}

  build(callee: Callee, inlines: Inlines = inliningFor(callee, this.hasManyPaths)): Callable {
    this.built.set(callee, undefined);
    const body = new Body(this.memory, inlines);
    const { parameters, code } = bodyOf(callee, body);
    const outers = Array.from(body.outers.keys(), (outer) =>
      outer instanceof Callee ? this.functionFor(outer, body.needed.has(outer)) : outer,
    );
    // V8 takes these for constants only if they are read outside all loops.
    const names = ['imul', ...body.outers.values()];
    const variables = [...names.map((name) => `${name} = $${name}`), 'w', ...body.variables, ...body.places.variables];
    const loops = `${'for (;;) { w = 0; '.repeat(LOOPS_AROUND)}\n${code}\nfail(); ${'}'.repeat(LOOPS_AROUND)}`;
    const source = `"use strict"; return function ${callee.routine.name}(${parameters}) {\nvar ${variables};\n${loops}}`;
    const run = new Function('fail', ...names.map((name) => `$${name}`), source)(fail, Math.imul, ...outers);
    this.built.set(callee, run);
    return run;
  }

  /** One that the rehearsal never called is built only if it ever is. */
  private functionFor(callee: Callee, isNeeded: boolean): Callable {
    let run: Callable | undefined;
    const now = (): Callable => (run ??= this.built.get(callee) ?? this.build(callee));
    const isBuilding = this.built.has(callee) && !this.built.get(callee);
    return this.built.get(callee) ?? (isNeeded && !isBuilding ? now() : (...args) => now()(...args));
  }
}

function bodyOf(callee: Callee, body: Body): { parameters: string[]; code: string } {
  const { routine } = callee;
  const parameters = routine.parameters.map(() => body.variable());
  const code = body.capture(() => {
    const args = parameters.map((name, i) => body.assign(name, typed(body.read(name), routine.parameters[i])));
    const scope: Scope = new Scope(body, callee, 1, args, (result) => {
      body.emit(`return ${expression(scope, result).code};`);
      body.facts.isReached = false;
    });
    action(scope, routine.code);
  });
  forgetNames();
  return { parameters, code: body.places.finish(code) };
}
