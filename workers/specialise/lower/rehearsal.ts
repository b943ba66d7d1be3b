import type { Routine } from '../routine.ts';
import type { Callable } from '../source.ts';
import { constantIn } from '../values.ts';
import { CALL, type Findings, fail } from './findings.ts';

/** Plays a few trials with this function in place of the method, and discards them. */
export type Rehearse = (run: never) => void;

/** How often the call at some offset in a routine's code is made each time that the routine runs. */
export type Often = (routine: Routine, offset: number) => number;

/** Runs the first stage's code as it is, on the model's own objects, and counts its calls. */
export function rehearsal({ routines, sites, constants }: Findings, rehearse?: Rehearse): Often {
  if (!rehearse) return () => 1;
  const counters = new Map<string, number>();
  const count = (name: string): string => `counts[${counters.set(name, counters.size).size - 1}]++`;
  const functions = routines.map(({ name, code, parameters, variableCount }) => {
    const variables = Array.from({ length: variableCount + 1 }, (_, i) => `v${i}`);
    const body = code
      .replace(CALL, (_, callee, offset) => `(${count(`${name} ${offset}`)}, ${callee})(`)
      .replace(/\.\$(\d+)/g, (_, site) => (sites[site].isElement ? '' : `[keyAt(${site})]`));
    return `function ${name}(${variables.slice(0, parameters.length)}) { var ${variables}; ${count(name)}; ${body} }`;
  });
  const counts = new Float64Array(counters.size);
  const given = {
    counts,
    keyAt: (site: number) => constantIn(sites[site].keys),
    within: (at: number, length: number) => (at >>> 0 === at && at < length ? at : fail()),
    real: (object: unknown) => object,
    fail,
    ...Object.fromEntries(constants),
  };
  const make = new Function(`{ ${Object.keys(given)} }`, `${functions.join('\n')}\nreturn ${routines[0].name};`);
  rehearse(make(given) as Callable as never);
  const countOf = (name: string): number => counts[counters.get(name) as number];
  return ({ name }, offset) => countOf(`${name} ${offset}`) / countOf(name) || 0;
}
