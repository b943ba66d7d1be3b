import type { Term } from './frame.ts';

/** Rewritten statements. */
export interface Block {
  readonly code: string;
  /** Whether nothing after it is reached, because of a `return`, `break` or `continue`. */
  readonly leaves?: boolean;
}

export const EMPTY: Block = { code: '' };

export function effectsOf({ code, isPure }: Term): Block {
  return isPure ? EMPTY : { code: `${code};\n` };
}

export function inTurn(blocks: readonly Block[]): Block {
  return { code: blocks.map(({ code }) => code).join(''), leaves: blocks.some(({ leaves }) => leaves) };
}

export function either(test: Term, yes: Block, no: Block): Block {
  if (yes.code + no.code === '') return effectsOf(test);
  return {
    code: `if (${test.code}) {\n${yes.code}}${no.code && ` else {\n${no.code}}`}\n`,
    leaves: yes.leaves && no.leaves,
  };
}
