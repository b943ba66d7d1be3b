// Arrays are laid out in memory, where their own methods cannot reach. These are specialised in their place.
import type { Callable } from './source.ts';

function indexOf(this: unknown[], wanted: unknown): number {
  for (let i = 0; i < this.length; i++) if (this[i] === wanted) return i;
  return -1;
}

function includes(this: unknown[], wanted: unknown): boolean {
  return this.indexOf(wanted) >= 0;
}

function fill(this: unknown[], value: unknown): unknown[] {
  for (let i = 0; i < this.length; i++) this[i] = value;
  return this;
}

export const STAND_INS = new Map<unknown, Callable>([
  [Array.prototype.indexOf, indexOf],
  [Array.prototype.includes, includes],
  [Array.prototype.fill, fill],
  [Object.getPrototypeOf(Int32Array.prototype).fill, fill],
]);
