const rotate = (word: number, by: number): number => (word << by) | (word >>> (32 - by));

/** Threefry-2x32 with 20 rounds (Salmon, Moraes, Dror and Shaw, 2011): a 64-bit counter to 64 random bits. */
export class Threefry {
  low = 0;
  high = 0;

  constructor(
    private readonly key0: number,
    private readonly key1: number,
  ) {}

  /** Leaves the result in `low` and `high`, to allocate nothing. */
  encrypt(counterLow: number, counterHigh: number): void {
    let first = this.key0;
    let second = this.key1;
    let third = first ^ second ^ 0x1bd11bda;
    let a = (counterLow + first) | 0;
    let b = (counterHigh + second) | 0;
    for (let group = 1; group <= 5; group++) {
      const odd = (group & 1) === 1;
      a = (a + b) | 0;
      b = rotate(b, odd ? 13 : 17) ^ a;
      a = (a + b) | 0;
      b = rotate(b, odd ? 15 : 29) ^ a;
      a = (a + b) | 0;
      b = rotate(b, odd ? 26 : 16) ^ a;
      a = (a + b) | 0;
      b = rotate(b, odd ? 6 : 24) ^ a;
      const spent = first;
      first = second;
      second = third;
      third = spent;
      a = (a + first) | 0;
      b = (b + second + group) | 0;
    }
    this.low = a;
    this.high = b;
  }
}
