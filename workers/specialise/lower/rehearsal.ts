import type { Code } from '../code.ts';
import type { Routine } from '../routine.ts';
import { constantIn } from '../values.ts';
import { fail } from './fail.ts';
import { spelt } from './lowered.ts';

/** Plays a few trials with this function in place of the method, and discards them. */
export type Rehearse = (run: never) => void;
/** How often a call is made each time that its routine runs. */
export type Often = (call: Code, caller: Routine) => number;

const within = (at: number, length: number): number => (at >>> 0 === at && at < length ? at : fail());

/** Runs the first stage's code as it is, on the model's own objects, and counts its calls. */
export function rehearsal(routines: readonly Routine[], rehearse?: Rehearse): Often {
  if (!rehearse) return () => 1;
  const [constants, counters] = [new Map<unknown, number>(), new Map<unknown, number>()];
  const at = (list: Map<unknown, number>, key: unknown): number => list.get(key) ?? list.set(key, list.size).size - 1;

  function expression(code: Code): string {
    const parts = code.parts.map(expression);
    const [a, b, c] = parts;
    switch (code.kind) {
      case 'constant':
        return `constants[${at(constants, code.detail)}]`;
      case 'variable':
        return `v${code.detail}`;
      case 'set':
        return `(v${code.detail} = ${a})`;
      case 'operation':
      case 'logical':
        return spelt(code.detail, a, b);
      case 'conditional':
        return `(${a} ? ${b} : ${c})`;
      case 'field': {
        const { isElement, isStore, keys } = code.detail;
        const key = isElement ? b : `constants[${at(constants, constantIn(keys))}]`;
        return `(${a}[${key}]${isStore ? ` = ${parts.at(-1)}` : ''})`;
      }
      case 'call':
        return `(counts[${at(counters, code)}]++, ${code.detail.name}(${parts}))`;
      case 'outside':
        return `(${code.detail(parts)})`;
      default:
        return `${code.kind === 'within' || code.kind === 'fail' ? code.kind : ''}(${parts})`;
    }
  }

  function statement(code: Code): string {
    const [a, b, c] = code.parts;
    if (code.kind === 'sequence') return code.parts.map(statement).join('\n');
    if (code.kind === 'conditional') return `if (${expression(a)}) { ${statement(b)} } else { ${statement(c)} }`;
    if (code.kind === 'loop') return `for (;;) { ${statement(a)} }`;
    if (code.kind === 'block') return `l${code.detail}: { ${statement(a)} }`;
    if (code.kind === 'break') return `break l${code.detail};`;
    return code.kind === 'return' ? `return ${expression(a)};` : `${expression(code)};`;
  }

  const functions = routines.map((routine) => {
    const variables = Array.from({ length: routine.variableCount + 1 }, (_, i) => `v${i}`);
    const head = `function ${routine.name}(${variables.slice(0, routine.parameters.length)})`;
    return `${head} { var ${variables}; counts[${at(counters, routine)}]++; ${statement(routine.code)} }`;
  });
  const counts = new Int32Array(counters.size);
  const make = new Function(
    'constants, counts, within, fail, imul',
    `${functions.join('\n')}\nreturn ${routines[0].name};`,
  );
  rehearse(make([...constants.keys()], counts, within, fail, Math.imul) as never);
  return (call, caller) => counts[at(counters, call)] / counts[at(counters, caller)] || 0;
}
