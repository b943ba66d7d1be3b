/** Code that the specialiser cannot follow, such as allocation, or a trial that breaks what it assumed. */
export class Unsupported extends Error {}

/** Gives undefined where the model will have to be played as it is. */
export function unlessUnsupported<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    if (error instanceof Unsupported && !process.env.SALVO_DEBUG) return undefined;
    throw error;
  }
}
