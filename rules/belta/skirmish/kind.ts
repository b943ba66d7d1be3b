import { poolOf } from '../../../sim/index.ts';
import { type Desk, defineCasting, defineFight, type SideOf } from '../../shared/game.ts';
import { choice, maxRounds, type Output, whole } from '../../shared/keys.ts';
import { BY_STYLE } from '../../shared/tactics.ts';
import type { CrewPlan } from '../adventure/party.ts';
import { CONSOLES, diceAt, MOST_DICE } from '../ships/console.ts';
import { SKIRMISH_EVENTS } from '../ships/events.ts';
import { MANOEUVRES } from '../ships/manoeuvres.ts';
import {
  headcount,
  type Outfit,
  outfit,
  USUAL_CREW,
  USUAL_CREW_IN_WORDS,
  WARSHIP_KEYS,
  weaponsOf,
} from '../ships/outfit.ts';
import { hitProtection, hullDefence, hullValue } from '../ships/rules.ts';
import type { ShipPlan } from '../ships/ship.ts';
import type { SkirmishPlan } from './model.ts';
import { SKIRMISH_RULES } from './rules.ts';
import { seat } from './seating.ts';

const TACTICS = {
  manoeuvre: choice('The manoeuvre to fly, which takes someone at the pilot console', MANOEUVRES, {
    page: 'l. 42-47',
    primary: true,
  }).optional(),
  first_round: whole('The first round in which it manoeuvres; 1 unless given', { min: 1 }).optional(),
  every: whole('It manoeuvres once in this many rounds; 1 unless given', { min: 1 }).optional(),
  post: choice('Where the crew with `console: any` sit', CONSOLES, { page: 'l. 23' }).optional(),
};

type Rules = Output<typeof SKIRMISH_RULES>;
type Side = SideOf<typeof WARSHIP_KEYS, typeof TACTICS>;

function consolesOf(side: Side, ship: Outfit, enemy: Outfit, rules: Rules, desk: Desk): ShipPlan['consoles'] {
  const { name, crew = USUAL_CREW, tactics } = side;
  const stats = [
    ship.pilot,
    weaponsOf(ship, rules),
    ship.consoles.includes('hacking') ? side.hacking_dice : undefined,
    ship.consoles.includes('drones') ? side.drone_dice : undefined,
  ];
  const requireConsole = (wanted: string | undefined, ...path: (string | number)[]): void => {
    if ((wanted !== 'hacking' && wanted !== 'drones') || ship.consoles.includes(wanted)) return;
    const upgrade = wanted === 'hacking' ? 'hacking-console' : 'drone-bay';
    desk.problem(['sides', name, ...path], `${name} has no ${wanted} console; add ${upgrade} to its upgrades`);
  };
  for (const [at, hand] of crew.entries()) requireConsole(hand.console, 'crew', at, 'console');
  requireConsole(tactics.post, 'tactics', 'post');
  if (side.hacking_dice !== 1) requireConsole('hacking', 'hacking_dice');
  if (side.drone_dice !== 1) requireConsole('drones', 'drone_dice');

  const defenceInDice =
    diceAt({ stat: enemy.pilot, crew: 1 }, rules) +
    hullDefence(enemy.hull, rules) / Math.max(1, poolOf(rules.console_die).mean);
  const consoles = seat(crew, { stats, style: tactics.style, post: tactics.post, defenceInDice, rules });
  consoles.forEach(({ stat, crew: seated }, at) => {
    if (seated === 0 && ship.consoles.includes(CONSOLES[at])) {
      desk.warn(`Nobody sits at the ${CONSOLES[at]} console of ${name}, so it makes no attack.`);
    }
    const dice = diceAt({ stat, crew: seated }, rules);
    if (dice <= MOST_DICE) return;
    desk.problem(['sides', name], `the ${CONSOLES[at]} console may roll at most ${MOST_DICE} dice, not ${dice}`);
  });
  return consoles;
}

function warnIfHarmless(ship: ShipPlan, enemy: ShipPlan, side: Side, rules: Rules, desk: Desk): void {
  const [pilot, ...guns] = ship.consoles;
  const { min, max } = poolOf(rules.console_die);
  const leastDefence = enemy.hullDefence + min * diceAt(enemy.consoles[0], rules);
  if (guns.every((gun) => diceAt(gun, rules) * max <= leastDefence)) {
    desk.warn(`No attack by ${ship.name} can beat the lowest defence that ${enemy.name} can roll.`);
  }
  if (pilot.crew === 0 && (side.tactics.manoeuvre ?? 'none') !== 'none') {
    desk.warn(`${ship.name} has nobody at the pilot console, and so cannot manoeuvre.`);
  }
}

export const skirmish = defineFight({
  about: 'Two ships trade attacks and manoeuvres until one has no hit protection left.',
  rules: SKIRMISH_RULES,
  setup: { max_rounds: maxRounds() },
  side: WARSHIP_KEYS,
  tactics: TACTICS,
  events: [SKIRMISH_EVENTS],
  starter: { sides: { crew: { ship: 'weapons-build' }, raider: { ship: 'pilot-build' } } },
  scene: defineCasting({ keys: {}, cast: ({ warship }: CrewPlan) => ({ side: warship }) }),

  resolve({ rules, setup, sides }, desk): SkirmishPlan {
    const outfits = sides.map((side) => outfit(side.name, side, headcount(side.crew ?? USUAL_CREW), desk));
    const ships = sides.map((side, at) => {
      const { hull, fittings, effects } = outfits[at];
      const { style, manoeuvre = style === 'plain' ? 'none' : undefined, first_round = 1, every = 1 } = side.tactics;
      const addsDamage = rules.additional_weapons === 'damage' && fittings > 0;
      if (!side.crew) desk.assume(`${side.name} has ${USUAL_CREW_IN_WORDS}.`);
      return {
        name: side.name,
        hp: side.hp ?? hitProtection(hull, rules),
        hullValue: hullValue(hull, rules),
        hullDefence: hullDefence(hull, rules),
        consoles: consolesOf(side, outfits[at], outfits[1 - at], rules, desk),
        extraDamage: addsDamage ? new Array(fittings).fill(`(${rules.fitting_damage})`).join('+') : undefined,
        effects: [...effects, ...side.effects],
        orders: {
          style,
          manoeuvre: manoeuvre ? MANOEUVRES.indexOf(manoeuvre) : BY_STYLE,
          firstRound: first_round,
          every,
        },
      };
    });
    for (const [at, ship] of ships.entries()) warnIfHarmless(ship, ships[1 - at], sides[at], rules, desk);
    desk.warn('Belta has no rule for harm to the crew, even of a wrecked ship.');
    return { rules, maxRounds: setup.max_rounds, sides: ships };
  },
});
