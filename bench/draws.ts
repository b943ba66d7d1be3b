// Writes raw draws to stdout for dieharder, in the order that trials use them; docs/statistics.md has the command.
import { once } from 'node:events';
import { SeededDice } from '../sim/dice/seeded.ts';

const [TRIALS, ROUNDS, ACTORS, DRAWS] = [1000, 10, 3, 2];
const dice = new SeededDice('salvo');

function drawsFrom(firstPair: number): Uint8Array {
  const words = new Int32Array(TRIALS * ROUNDS * ACTORS * DRAWS);
  let at = 0;
  for (let pair = firstPair; pair < firstPair + TRIALS; pair++) {
    // The odd trial of each pair is the even one inverted, on purpose, so it is left out.
    dice.startTrial(2 * pair);
    for (let round = 1; round <= ROUNDS; round++) {
      dice.startRound(round);
      for (let actor = 0; actor < ACTORS; actor++) {
        if (actor > 0) dice.turn(actor - 1);
        for (let draw = 0; draw < DRAWS; draw++) words[at++] = dice.draw();
      }
    }
  }
  return new Uint8Array(words.buffer);
}

process.stdout.on('error', () => process.exit());
for (let pair = 0; ; pair += TRIALS) {
  if (!process.stdout.write(drawsFrom(pair))) await once(process.stdout, 'drain');
}
