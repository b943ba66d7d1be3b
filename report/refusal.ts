/** A request that the server turns down, with a message for the user. The browser app throws it again. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}
