const NO_LIMIT = -1;

/** Holos, with or without a limit. */
export class Purse {
  /** What is left, or -1 for no limit. */
  holos = NO_LIMIT;

  fill(holos: number | undefined): void {
    this.holos = holos ?? NO_LIMIT;
  }

  affords(price: number): boolean {
    return this.holos === NO_LIMIT || this.holos >= price;
  }

  pay(price: number): void {
    if (this.holos !== NO_LIMIT) this.holos -= price;
  }

  /** Buys as many as it can of those wanted, and gives how many. */
  buy(wanted: number, price: number): number {
    const bought = this.affords(wanted * price) ? wanted : (this.holos / price) | 0;
    this.pay(bought * price);
    return bought;
  }
}
