import type { AnyNode } from 'acorn';
import { Unsupported } from '../unsupported.ts';
import { type Block, effectsOf, inTurn } from './block.ts';
import { expression, keyOf } from './expressions.ts';
import type { Frame, Term } from './frame.ts';
import { readMember } from './members.ts';
import { binary, conditional } from './operators.ts';

/** Holds what is being taken apart. No variable of the rules can have this name. */
const WHOLE = 'the whole';

/** Declares the variables of a pattern: a name, a name with a default, or the parts of an object or array. */
export function bind(frame: Frame, pattern: AnyNode, value: Term): Block {
  if (pattern.type === 'Identifier') return effectsOf(frame.declare(pattern.name, pattern.start, value));
  const keeping = frame.declare(WHOLE, pattern.start, value);
  return inTurn([effectsOf(keeping), ...bindParts(frame, pattern, frame.read(WHOLE))]);
}

function bindParts(frame: Frame, pattern: AnyNode, whole: Term): Block[] {
  switch (pattern.type) {
    case 'AssignmentPattern': {
      const isMissing = binary(frame, '===', whole, frame.constant(undefined));
      const byDefault = (): Term => expression(frame, pattern.right);
      return [
        bind(
          frame,
          pattern.left,
          conditional(frame, isMissing, byDefault, () => whole),
        ),
      ];
    }
    case 'ArrayPattern':
      return pattern.elements.flatMap((part, i) =>
        part ? bind(frame, part, readMember(frame, whole, frame.constant(i))) : [],
      );
    case 'ObjectPattern':
      return pattern.properties.map((part) => {
        if (part.type !== 'Property') throw new Unsupported(part.type);
        const key = keyOf(frame, { computed: part.computed, property: part.key });
        return bind(frame, part.value, readMember(frame, whole, key));
      });
    default:
      throw new Unsupported(pattern.type);
  }
}
