import type { Measure, Sheet } from '../../../../sim/index.ts';
import { damageIn, ending, reportFight } from '../../../shared/measures.ts';
import { CORRUPTIONS } from '../../checks.ts';
import { CONDITION_LOST, FUEL_USED, IS_BROKEN } from '../measures.ts';
import type { Ship } from './ship.ts';
import { ADRIFT, BOARDED, BROKEN, FLED, IN_THE_FIGHT } from './terms.ts';

export const DAMAGE = damageIn('frame points');

const HAS_FLED: Measure = { name: 'fled', label: 'Flees' };
const IS_BOARDED: Measure = { name: 'boarded', label: 'Is boarded' };
const IS_ADRIFT: Measure = { name: 'adrift', label: 'Is left adrift without fuel' };
const DISASTER: Measure = { name: 'disaster', label: 'Suffers a disaster' };
const OVERBOARD: Measure = { name: 'overboard', label: 'Thrown boarders left drifting', unit: 'members' };

const ENDS_WRECKED = ending('wrecked', 'a ship is wrecked');
const ENDS_ESCAPED = ending('escaped', 'a ship gets away');
const ENDS_BOARDED = ending('boarded', 'a ship is boarded');
const ENDS_ADRIFT = ending('adrift', 'a ship runs out of fuel');

export function damageTo(ship: Ship): number {
  return Math.max(0, ship.startFrame - ship.frame);
}

export function reportSkirmish(out: Sheet, ships: readonly Ship[], rounds: number): void {
  const ours = ships[0].fate;
  const theirs = ships[1].fate;
  const oneIsOut = ours === IN_THE_FIGHT || theirs === IN_THE_FIGHT;
  const end = oneIsOut ? Math.max(ours, theirs) : Math.min(ours, theirs);
  const winner = oneIsOut && end !== IN_THE_FIGHT ? (theirs === IN_THE_FIGHT ? 1 : 0) : -1;
  reportFight(out, ships, winner, end === IN_THE_FIGHT, rounds);
  out.chance(ENDS_WRECKED, end === BROKEN);
  out.chance(ENDS_ESCAPED, end === FLED);
  out.chance(ENDS_BOARDED, end === BOARDED);
  out.chance(ENDS_ADRIFT, end === ADRIFT);
  reportShip(out, ships[0], ours);
  reportShip(out, ships[1], theirs);
}

function reportShip(out: Sheet, ship: Ship, fate: number): void {
  let corruptions = 0;
  let overboard = 0;
  for (let i = 0; i < ship.crew.length; i++) {
    corruptions += ship.crew[i].corruptions;
    if (ship.crew[i].overboard) overboard++;
  }
  out.about(ship.name);
  out.chance(IS_BROKEN, fate === BROKEN);
  out.chance(HAS_FLED, fate === FLED);
  out.chance(IS_BOARDED, fate === BOARDED);
  out.chance(IS_ADRIFT, fate === ADRIFT);
  out.chance(DISASTER, ship.hadDisaster);
  out.count(DAMAGE, damageTo(ship));
  out.count(FUEL_USED, Math.max(0, ship.startFuel - ship.fuel));
  out.count(CONDITION_LOST, Math.max(0, ship.startCondition - ship.finalCondition));
  out.count(CORRUPTIONS, corruptions);
  if (ship.hasThrower) out.count(OVERBOARD, overboard);
}
