import type { Callable } from '../source.ts';
import { Body, type Setting } from './body.ts';
import { Callee } from './callees.ts';
import { typed } from './calls.ts';
import { expression } from './expressions.ts';
import { type Findings, fail, sitesIn } from './findings.ts';
import { type Inlines, inliningFor, onlyTiny } from './inlining.ts';
import { forgetNames } from './lowered.ts';
import { Memory } from './memory.ts';
import { type Rehearse, rehearsal } from './rehearsal.ts';
import { Scope } from './scope.ts';
import { statements } from './statements.ts';

/**
 * V8 can swap a running loop for one compiled without the constants in it, and Node 20 may then go on using that for
 * good, several times slower. It hardly ever does so to a loop this deep, so each function is put in loops that end
 * before they repeat.
 */
const LOOPS_AROUND = 5;
const ROUTINES_IN_LARGE_MODEL = 500;
const OUTER_NAME = /\b(?:(?:view|thing|k)\d+|f\d+_\w*|words|fractions|things|imul)\b/g;

/** The second stage: lays the model out in memory, and writes the routines as functions that play there. */
export function link(findings: Findings, isTemplate: boolean, rehearse?: Rehearse): { run: Callable; memory: Memory } {
  const { routines, heap, sites, constants } = findings;
  const often = rehearsal(findings, rehearse);
  const used = routines.flatMap(({ code }) => sitesIn(code).map((site) => sites[site]));
  const memory = new Memory(heap, used, [...constants.values()]);
  const linker = new Linker({ memory, sites, constants }, isTemplate || routines.length >= ROUTINES_IN_LARGE_MODEL);
  // One call of the first routine plays many trials, so its loop is kept short.
  return { run: linker.build(Callee.of(findings, memory, often), onlyTiny), memory };
}

class Linker {
  /** Undefined while it is being built. */
  private readonly built = new Map<Callee, Callable | undefined>();

  constructor(
    private readonly setting: Setting,
    private readonly hasManyPaths: boolean,
  ) {}

  build(callee: Callee, inlines: Inlines = inliningFor(callee, this.hasManyPaths)): Callable {
    const { memory, constants } = this.setting;
    this.built.set(callee, undefined);
    const body = new Body(this.setting, inlines);
    const { parameters, code } = bodyOf(callee, body);
    const outerValue = (name: string): unknown => {
      const [call, number] = [body.called.get(name), Number(name.replace(/^\D+/, ''))];
      if (call) return this.functionFor(call.callee, call.often > 0);
      if (name.startsWith('view')) return memory.view(number);
      if (name[0] === 'k') return constants.get(name);
      return name === 'imul' ? Math.imul : (Reflect.get(memory, name) ?? memory.things[number]);
    };
    // V8 takes these for constants only if they are read outside all loops.
    const outer = [...new Set(code.match(OUTER_NAME))];
    const variables = [...outer.map((name) => `${name} = $${name}`), 'w', ...body.variables, ...body.places.variables];
    const loops = `${'for (;;) { w = 0; '.repeat(LOOPS_AROUND)}\n${code}\nfail(); ${'}'.repeat(LOOPS_AROUND)}`;
    const source = `"use strict"; return function ${callee.routine.name}(${parameters}) {\nvar ${variables};\n${loops}}`;
    const run = new Function('fail', ...outer.map((name) => `$${name}`), source)(fail, ...outer.map(outerValue));
    this.built.set(callee, run);
    return run;
  }

  /** One that the rehearsal never called is built only if it ever is. */
  private functionFor(callee: Callee, isNeeded: boolean): Callable {
    const now = (): Callable => this.built.get(callee) ?? this.build(callee);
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
    statements(scope, callee.statements);
  });
  forgetNames();
  return { parameters, code: body.places.finish(code) };
}
