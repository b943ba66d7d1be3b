import type { Desk, Path } from '../../shared/game.ts';
import { entry, group, list, type Output, overriding, text, whole } from '../../shared/keys.ts';
import { SHIPS, VESSEL_KEYS, WEAPONS } from '../catalogues.ts';
import { modifier, statsOf } from '../keys.ts';

const QUIRK = group('What goes wrong on one face of the quirk die, for the whole battle', {
  name: text('What the replay calls it').optional(),
  face: whole('The face on which it occurs', { min: 1, primary: true }),
  agility: modifier('The change to agility').default(0),
  weapon_bonus: modifier('The change to the weapon bonus').default(0),
  shields: modifier('The change to the shields, which stop at 0').default(0),
  aux_energy: modifier('The change to auxiliary energy, which stops at 0').default(0),
});

/** One particular ship, on a side of a battle or in a party. */
export const OWN_SHIP_KEYS = {
  ship: entry('The ship or creature; a stat beside it overrides its own', SHIPS.key, { primary: true }).optional(),
  ...overriding(VESSEL_KEYS),
  damage: whole('Damage already taken').default(0),
  quirks: list('Its quirk list, rolled on before each battle', QUIRK, { page: 'l. 70' }).default([]),
};

export type Vessel = Required<Omit<Output<typeof VESSEL_KEYS>, 'weapon'>>;

export function vesselOf(own: Output<typeof OWN_SHIP_KEYS>, path: Path, desk: Desk): Vessel {
  const book = own.ship ? desk.entry(SHIPS, own.ship) : undefined;
  const { weapon, damage_points, ...stats } = statsOf(VESSEL_KEYS, own, book);
  if (damage_points === undefined) desk.problem(path, 'name a ship, or give its damage_points');
  else if (own.damage >= damage_points) {
    desk.problem([...path, 'damage'], `${own.damage} damage destroys a ship of ${damage_points} damage points`);
  }
  own.quirks.forEach(({ face }, at) => {
    if (own.quirks.findIndex((quirk) => quirk.face === face) === at) return;
    desk.problem([...path, 'quirks', at, 'face'], `face ${face} already has a quirk`);
  });
  // A weapon written on the side replaces all that the entry says of its own.
  const armed = statsOf(WEAPONS.keys, own.weapon ? own : stats, weapon ? desk.entry(WEAPONS, weapon) : {});
  return { ...stats, ...armed, damage_points };
}
