import alea from 'seedrandom/lib/alea.js';
import { asIs } from '../as-is.ts';
import { LIMITS } from '../limits.ts';
import type { Dice } from './dice.ts';
import { evenly, type Pool } from './pool.ts';
import { Threefry } from './threefry.ts';

/** A full-avalanche permutation of 32 bits, with Wellons's "lowbias32" constants. */
function mix(word: number): number {
  let x = Math.imul(word ^ (word >>> 16), 0x7feb352d);
  x = Math.imul(x ^ (x >>> 15), 0x846ca68b | 0);
  return x ^ (x >>> 16);
}

const refuse = asIs((sides: number): never => {
  throw new RangeError(`a d${sides} has too many sides to roll singly; make it a pool`);
});

/**
 * Dice addressed by (seed, trial, scene, round, actor, count). Threefry turns the seed's key, the pair of trials and
 * the scene into the origin and step of a SplitMix sequence (Steele, Lea and Flood, 2014), and each turn reads its
 * own stretch of that. The odd trial of a pair sees every draw inverted.
 */
export class SeededDice implements Dice {
  private readonly cipher: Threefry;
  private pairLow = 0;
  private pairHigh = 0;
  /** The origin, step and turn step of the pair's first so many scenes, which its second trial needs again. */
  private readonly sequences = new Int32Array(3 * LIMITS.scenes);
  private scenesKnown = 0;
  private mirror = 0;
  private origin = 0;
  private step = 0;
  private turnStep = 0;
  private round = 0;
  private at = 0;

  constructor(seed: string) {
    const random = alea(seed);
    this.cipher = new Threefry(random.int32(), random.int32());
  }

  startTrial(trial: number): void {
    const pairLow = (trial / 2) | 0;
    const pairHigh = (trial / 2 ** 33) | 0;
    if (pairLow !== this.pairLow || pairHigh !== this.pairHigh) this.scenesKnown = 0;
    this.pairLow = pairLow;
    this.pairHigh = pairHigh;
    this.mirror = -(trial & 1) | 0;
    this.startScene(0);
  }

  startScene(scene: number): void {
    const { sequences, cipher } = this;
    while (this.scenesKnown <= scene) {
      const at = 3 * this.scenesKnown;
      cipher.encrypt(this.pairLow, (this.scenesKnown++ << 16) | this.pairHigh);
      sequences[at] = cipher.low;
      sequences[at + 1] = cipher.high | 1;
      sequences[at + 2] = mix((cipher.low + (cipher.high | 1)) | 0) | 1;
    }
    this.origin = sequences[3 * scene];
    this.step = sequences[3 * scene + 1];
    this.turnStep = sequences[3 * scene + 2];
    this.startRound(0);
  }

  startRound(round: number): void {
    this.round = (this.origin + Math.imul(round << 12, this.turnStep)) | 0;
    this.at = this.round;
  }

  turn(actor: number): void {
    this.at = (this.round + Math.imul(actor + 1, this.turnStep)) | 0;
  }

  /** 32 random bits. */
  draw(): number {
    this.at = (this.at + this.step) | 0;
    return mix(this.at) ^ this.mirror;
  }

  die(sides: number): number {
    if (sides > 0xffff) refuse(sides);
    return 1 + evenly(this.draw(), sides);
  }

  roll(pool: Pool): number {
    return pool.outcomeOf(this.draw());
  }

  reaches(pool: Pool, need: number): boolean {
    return this.roll(pool) >= need;
  }
}
