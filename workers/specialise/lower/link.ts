import type { Callable } from '../source.ts';
import { Body } from './body.ts';
import { Callee } from './callees.ts';
import { typed } from './calls.ts';
import { expression } from './expressions.ts';
import { type Findings, fail, sitesIn } from './findings.ts';
import { inliningFor, onlyTiny } from './inlining.ts';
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

/** The second stage: lays the model out in memory, and writes the routines as functions that play there. */
export function link(findings: Findings, isTemplate: boolean, rehearse?: Rehearse): { run: Callable; memory: Memory } {
  const { routines, heap, sites, constants } = findings;
  const often = rehearsal(findings, rehearse);
  const used = routines.flatMap(({ code }) => sitesIn(code).map((site) => sites[site]));
  const memory = new Memory(heap, used, [...constants.values()]);
  const hasManyPaths = isTemplate || routines.length >= ROUTINES_IN_LARGE_MODEL;
  const called = new Set([Callee.of(findings, memory, often)]);
  let functions = '';
  for (const callee of called) {
    // One call of the first plays many trials.
    const inlines = functions === '' ? onlyTiny : inliningFor(callee, hasManyPaths);
    const body = new Body({ memory, sites, constants }, inlines);
    functions += declaration(callee, body);
    for (const other of body.called) called.add(other);
  }
  const parts = outerNamesIn(functions).map((name) => `const ${name}_ = ${outerValue(name)};`);
  const code = ['"use strict";', ...parts, functions, `return ${routines[0].name};`].join('\n');
  return { run: new Function('constants', 'memory', 'fail', code)([...constants.values()], memory, fail), memory };
}

const outerNamesIn = (code: string): string[] => [
  ...new Set(code.match(/\b(?:(?:view|thing|k)\d+|words|fractions|things|imul)\b/g)),
];

function outerValue(name: string): string {
  const [, kind, number] = /(\D+)(\d*)/.exec(name) as string[];
  const values: Record<string, string> = {
    view: `memory.view(${number})`,
    thing: `memory.things[${number}]`,
    k: `constants[${number}]`,
    imul: 'Math.imul',
  };
  return values[kind] ?? `memory.${kind}`;
}

function declaration(callee: Callee, body: Body): string {
  const { name, parameters } = callee.routine;
  const names = parameters.map(() => body.variable());
  const code = body.capture(() => {
    const args = names.map((each, i) => body.assign(each, typed(body.read(each), parameters[i])));
    const scope: Scope = new Scope(body, callee, 1, args, (result) => {
      body.emit(`return ${expression(scope, result).code};`);
      body.facts.isReached = false;
    });
    statements(scope, callee.node.body.body);
  });
  forgetNames();
  const variables = [
    ...outerNamesIn(code).map((outer) => `${outer} = ${outer}_`),
    'w',
    ...Array.from({ length: body.peak }, (_, i) => `v${i}`),
  ];
  const loops = `${'for (;;) { w = 0; '.repeat(LOOPS_AROUND)}\n${code}\nfail(); ${'}'.repeat(LOOPS_AROUND)}`;
  return `function ${name}(${names}) {\n${body.places.finish(variables, loops)}\n}\n`;
}
