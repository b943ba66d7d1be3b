// Small Death in Space adventures on scripted dice.
import { played } from '../kit.ts';

export const GUN = 'hypervelocity-projectiles';
export const scenario = (kind, more) => ({ system: 'death-in-space', kind, ...more });
export const adventure = (party, encounters, more = {}) =>
  scenario('adventure', { tactics: 'plain', party, encounters, ...more });
export const result = async (...script) => (await played(...script)).metrics;

export const NIKO = { name: 'Niko', tec: 1, hp: 4, weapon: 'pistol' };
export const ISA = { name: 'Isa', svy: 2, hp: 5, weapon: 'melee' };
export const ALONE = { members: [{ name: 'Niko', hp: 2 }] };

/** A biter with 1 HP and DR 12 that does 1 damage, and goes second. */
export const biter = (more = {}) => ({
  kind: 'combat',
  setup: { first: 'party', max_rounds: 20 },
  against: { members: [{ hp: 1, damage: '1', pc: false }] },
  ...more,
});
