/** Something wrong in a piece of text that a user wrote, such as a roll or an expression. */
export class Mistake extends Error {
  constructor(
    message: string,
    /** Where in that text, from 0. */
    readonly offset = 0,
  ) {
    super(message);
  }
}

/** Runs `read` and gives back the mistake that it finds, if any. */
export function mistakeIn(read: () => unknown): Mistake | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof Mistake) return error;
    throw error;
  }
}
