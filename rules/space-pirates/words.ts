import type { Log } from '../../sim/index.ts';

// Wording that the replays of several kinds share.

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** `8 dice (1 pirate die spent): 5 hits`. */
export function rolled(dice: number, pirateDice: number, hits: number): string {
  const spent = pirateDice > 0 ? ` (${counted(pirateDice, 'pirate die', 'pirate dice')} spent)` : '';
  return `${counted(dice, 'die', 'dice')}${spent}: ${counted(hits, 'hit')}`;
}

/** For a scene of an adventure; a fight played alone has its replay's closing line. */
export function tellStalemate(log: Log | undefined): void {
  log?.say('Neither side has won by the last round: a stalemate.');
}

export function tellHealing(log: Log | undefined, name: string, toughness: number): void {
  log?.say(`${name} spends a pirate die and is back to ${toughness} toughness.`);
}
