import type { Dice } from '../dice/dice.ts';
import { asWritten, compile, type Term } from '../effects/expression.ts';
import type { Party } from '../model.ts';
import { listMetrics, Scorecard, type Sheet } from '../sheet.ts';
import type { Scene } from './scene.ts';

/**
 * Compiles a scene's `if`, which reads the party's supplies and the metrics of earlier scenes. It adds to `counted`
 * each scene of which it reads a count. Throws a `Mistake`.
 */
export function compileCondition(
  text: string,
  party: Party,
  earlier: readonly Scene[],
  dice: Dice,
  counted: Set<Scene>,
): () => number {
  const names = new Map<string, Term>();
  const offer = (write: (out: Sheet) => void, scene?: Scene): void => {
    const metrics = listMetrics(write);
    const card = new Scorecard(new Float64Array(metrics.length));
    metrics.forEach(({ name, isChance, divisor }, at) => {
      const read = (): number => {
        card.at = 0;
        write(card);
        return card.values[at] / divisor;
      };
      names.set(asWritten(scene ? `${scene.name}.${name}` : name), {
        type: isChance ? 'flag' : 'number',
        get read() {
          if (scene) scene.isRead = true;
          if (scene && !isChance) counted.add(scene);
          return read;
        },
      });
    });
  };
  offer((out) => party.supplies(out));
  for (const scene of earlier) offer((out) => scene.report(out), scene);
  return compile(text, { names, dice }, 'flag');
}
