import type { Term } from './frame.ts';

/** Rewritten statements. */
export interface Block {
  readonly code: string;
  /** The same as an expression, for inlining, with `REST` where the statements after it go. Loops have none. */
  readonly inline?: string;
  /** Whether it has a `return`, `break` or `continue`; `always` if nothing after it is reached. */
  readonly leaves?: 'sometimes' | 'always';
}

const REST = '@';
/** No more code than this is repeated to make an expression. */
const MOST_REPEATED = 40;

export const EMPTY: Block = { code: '', inline: REST };

export function followedBy({ inline }: Block, rest: string | undefined): string | undefined {
  const parts = inline?.split(REST);
  return rest === undefined || !parts || (parts.length > 2 && rest.length > MOST_REPEATED)
    ? undefined
    : parts.join(rest);
}

export function effectsOf({ code, isPure }: Term): Block {
  return isPure ? EMPTY : { code: `${code};\n`, inline: `${code}, ${REST}` };
}

export function returning({ code }: Term): Block {
  return { code: `return ${code};\n`, inline: code, leaves: 'always' };
}

export function inTurn(blocks: readonly Block[]): Block {
  return blocks.reduceRight(
    (rest, block) => ({
      code: block.code + rest.code,
      inline: followedBy(block, rest.inline),
      leaves: block.leaves === 'always' ? 'always' : (rest.leaves ?? block.leaves),
    }),
    EMPTY,
  );
}

export function either(test: Term, yes: Block, no: Block): Block {
  if (yes.code + no.code === '') return effectsOf(test);
  const code = `if (${test.code}) {\n${yes.code}}${no.code && ` else {\n${no.code}}`}\n`;
  const leaves = yes.leaves === no.leaves ? yes.leaves : 'sometimes';
  const [first, second] = [yes, no].map((block) => followedBy(block, leaves ? REST : '0'));
  return {
    code,
    leaves,
    inline: first && second && `${test.code} ? (${first}) : (${second})${leaves ? '' : `, ${REST}`}`,
  };
}
