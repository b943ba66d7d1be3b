import { LIMITS, poolOf } from '../../../sim/index.ts';
import type { Desk, SideOf } from '../../shared/game.ts';
import { choice, group, list, memberName, type Output, overriding, whole } from '../../shared/keys.ts';
import { refuseKeys, rollCall } from '../../shared/members.ts';
import { BOOK_CREW, CREW_KEYS, fight, SHIPS, VESSEL_KEYS } from '../catalogues.ts';
import { decided, NEVER } from '../character.ts';
import { healAt, statsOf, toughness } from '../keys.ts';
import { AUX_USES, NOWHERE } from './events.ts';
import type { SkirmishRules } from './model.ts';
import type { BoarderPlan, Orders, ShipPlan } from './ship.ts';
import { OWN_SHIP_KEYS, vesselOf } from './vessel.ts';

export const GOAL = choice('Destroy the enemy, or board it once its shields are down', ['destroy', 'board'], {
  page: 'l. 51',
  primary: true,
}).default('destroy');

const MERCENARY = group('One gunner or boarder', {
  name: memberName(),
  mercenary: whole('The mercenary profile', { primary: true }),
  toughness: toughness('Toughness, which a failed crossing costs'),
  post: choice('Whether this one fires, boards or does both', ['gunner', 'boarder', 'both']).default('both'),
});

export const SIDE = {
  ...OWN_SHIP_KEYS,
  goal: GOAL,
  ...overriding(CREW_KEYS),
  crew: list(
    'Gunners and boarders who differ, in place of mercenary, gunners, boarders and toughness',
    MERCENARY,
  ).optional(),
  pirate_dice: whole('Pirate dice, one pool for the ship', { page: 'l. 17', primary: true }).default(0),
  count: whole('How many creatures there are', { min: 1, max: LIMITS.members }).default(1),
  fight: fight.optional(),
};

export const TACTICS = {
  aux: choice('Where auxiliary power goes', AUX_USES, { page: 'l. 53' }).optional(),
  aux_max: whole('The most units of auxiliary energy to divert in a turn').optional(),
  spend: whole('Pirate dice added to each shot').optional(),
  spend_dodge: whole('Pirate dice added to each dodge').optional(),
  spend_boarding: whole("Pirate dice added to each boarder's roll").optional(),
  heal_at: healAt,
};

type Side = SideOf<typeof SIDE, typeof TACTICS>;
type Hands = Output<typeof CREW_KEYS>;

const FOR_SHIPS_ONLY = [...Object.keys(CREW_KEYS), 'crew', 'pirate_dice', 'quirks', 'weapons', 'shields', 'aux_energy'];

export function shipsOf(sides: readonly Side[], rules: SkirmishRules, adjacent: boolean, desk: Desk): ShipPlan[] {
  const ships = sides.map((side) => shipOf(side, rules, desk));
  return ships.map((ship, at) => {
    const bar = sides[at].goal === 'board' && barToBoarding(ship, ships[1 - at], adjacent);
    if (bar) desk.warn(`${ship.name} cannot board, as ${bar}; it fights to destroy.`);
    const boarders = sides[at].goal === 'board' && !bar ? ship.boarders : [];
    if (boarders.length === 0 && (ship.gunners.length === 0 || ship.damageModifier === 0 || !hasDice(ship))) {
      desk.warn(`${ship.name} has no means to attack.`);
    }
    return { ...ship, boarders };
  });
}

function hasDice({ gunners, weaponBonus, pirateDice }: ShipPlan): boolean {
  return pirateDice > 0 || gunners.some((mercenary) => mercenary + weaponBonus > 0);
}

function barToBoarding(ship: ShipPlan, target: ShipPlan, adjacent: boolean): string | undefined {
  if (target.isCreature) return `${target.name} is no ship`;
  if (ship.boarders.length === 0) return 'it has no boarders';
  return adjacent ? undefined : 'the ships are not adjacent';
}

function shipOf(side: Side, rules: SkirmishRules, desk: Desk): ShipPlan {
  const path = ['sides', side.name];
  const entry = side.ship ? desk.entry(SHIPS, side.ship) : undefined;
  const vessel = vesselOf(side, path, desk);
  const profile = side.fight ?? entry?.fight;
  for (const { face } of side.quirks.filter(({ face }) => !poolOf(rules.quirk_die).outcomes.includes(face))) {
    desk.warn(`${side.name} has a quirk on ${face}, which ${rules.quirk_die} never shows.`);
  }
  const common = {
    name: side.name,
    style: side.tactics.style,
    isCreature: profile !== undefined,
    count: side.count,
    damagePoints: vessel.damage_points,
    damage: side.damage,
    agility: vessel.agility,
    weaponBonus: vessel.weapon_bonus,
    damageModifier: vessel.damage_modifier,
    pirateDice: side.pirate_dice,
    quirks: side.quirks,
    orders: ordersOf(side.tactics),
    effects: side.effects,
  };
  if (profile !== undefined) {
    refuseKeys(FOR_SHIPS_ONLY, path, 'to a creature', desk);
    refuseKeys(Object.keys(TACTICS), [...path, 'tactics'], 'to a creature', desk);
    if (entry && entry.shields + entry.aux_energy + entry.pilot + entry.tech + entry.mercenary > 0) {
      desk.problem([...path, 'ship'], `a creature has no crew, shields or auxiliary energy, but ${entry.id} has`);
    }
    const dodgesWithPilot = rules.kraken_dodge === 'profile-plus-agility';
    const gunners = new Array(side.count).fill(profile);
    return { ...common, shields: 0, auxEnergy: 0, pilot: profile, dodgesWithPilot, tech: 0, gunners, boarders: [] };
  }

  if (side.count > 1) desk.problem([...path, 'count'], 'count is for creatures: the book has no rule for fleets');
  if (side.crew) refuseKeys(['mercenary', 'gunners', 'boarders', 'toughness'], path, 'beside a crew list', desk);
  const hands = handsOf(side, entry, desk);
  const { gunners, boarders } = side.crew ? namedCrew(side.crew, [...path, 'crew'], desk) : plainCrew(hands);
  return {
    ...common,
    shields: vessel.shields,
    auxEnergy: vessel.aux_energy,
    pilot: hands.pilot,
    dodgesWithPilot: true,
    tech: hands.tech,
    gunners: gunners.slice(0, vessel.weapons),
    boarders,
  };
}

/** A catalogue ship that has no crew of its own is given one like the book's. */
function handsOf(side: Side, entry: (Hands & { weapons: number }) | undefined, desk: Desk): Hands {
  if (side.crew || (side.pilot ?? side.tech ?? side.mercenary) !== undefined) return statsOf(CREW_KEYS, side, entry);
  if (!entry) {
    desk.warn(`${side.name} has no crew: its pilot, tech and mercenary are 0 unless you give them.`);
    return statsOf(CREW_KEYS, side, entry);
  }
  const isCrewed = entry.pilot + entry.tech + entry.mercenary > 0;
  const { weapons } = statsOf(VESSEL_KEYS, side, entry);
  const hands = statsOf(CREW_KEYS, side, isCrewed ? entry : { ...BOOK_CREW, gunners: weapons, boarders: weapons });
  desk.assume(
    `The crew of ${side.name} has pilot ${hands.pilot}, tech ${hands.tech} and mercenary ${hands.mercenary}.`,
  );
  return hands;
}

interface Mercenaries {
  gunners: number[];
  boarders: BoarderPlan[];
}

function plainCrew({ mercenary, gunners, boarders, toughness }: Hands): Mercenaries {
  return {
    gunners: new Array(gunners).fill(mercenary),
    boarders: Array.from({ length: boarders }, (_, i) => ({ name: `Boarder ${i + 1}`, mercenary, toughness })),
  };
}

function namedCrew(crew: NonNullable<Side['crew']>, path: string[], desk: Desk): Mercenaries {
  const named = rollCall(crew, () => 'Mercenary', path, desk);
  return {
    gunners: named.filter(({ post }) => post !== 'boarder').map(({ mercenary }) => mercenary),
    boarders: named.filter(({ post }) => post !== 'gunner'),
  };
}

function ordersOf({ style, aux, aux_max, spend, spend_dodge, spend_boarding, heal_at }: Side['tactics']): Orders {
  return {
    aux: decided(aux && AUX_USES.indexOf(aux), style, NOWHERE),
    auxMax: decided(aux_max, style, LIMITS.stat),
    spend: decided(spend, style, 0),
    spendDodge: decided(spend_dodge, style, 0),
    spendBoarding: decided(spend_boarding, style, 0),
    healAt: decided(heal_at, style, NEVER),
  };
}
