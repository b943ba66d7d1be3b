import { type Code, code, conditional, NO_CODE, piecesOf, sequence } from './code.ts';
import type { Term } from './frame.ts';

/** Rewritten statements. */
export interface Block {
  readonly code: Code;
  /** Whether nothing after it is reached, because of a `return`, `break` or `continue`. */
  readonly leaves?: boolean;
}

export const EMPTY: Block = { code: NO_CODE };

export const effectsOf = ({ code, isPure }: Term): Block => (isPure ? EMPTY : { code });
export const leaving = (label: number): Block => ({ code: code('break', label), leaves: true });

export function inTurn(blocks: readonly Block[]): Block {
  const parts = blocks.map(({ code }) => code).filter((part) => part !== NO_CODE);
  return parts.length === 0 ? EMPTY : { code: sequence(parts), leaves: blocks.some(({ leaves }) => leaves) };
}

export function either(test: Term, yes: Block, no: Block): Block {
  if (yes.code === NO_CODE && no.code === NO_CODE) return effectsOf(test);
  return { code: conditional(test.code, yes.code, no.code), leaves: yes.leaves && no.leaves };
}

/** The block, as one that a `break` of this label leaves. */
export function labelled(label: number, block: Block): Block {
  const isLeft = piecesOf(block.code, 'break').some(({ detail }) => detail === label);
  return isLeft ? { code: code('block', label, block.code) } : block;
}
