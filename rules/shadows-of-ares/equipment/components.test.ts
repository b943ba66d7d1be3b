import fc from 'fast-check';
import { expect, test } from 'vitest';
import { EQUIPMENT } from '../catalogues.ts';
import { COMPONENTS, levelOfBuild, misfits, missingTypes } from './components.ts';

const SUIT = EQUIPMENT.entries['vac-suit'].components;

test('an item has the level of its lowest component, which is 2 for only three standard builds', () => {
  const better = Object.entries(EQUIPMENT.entries).filter(([, { components }]) => levelOfBuild(components) > 1);
  expect(better.map(([id]) => id)).toEqual(['solar-recharger', 'neural-beamer', 'pressurized-cabin']);
});

test('a wrong type, a low level and a spare are each a misfit; a high level and a gap are not', () => {
  expect(misfits(['organic-3', 'textile-2', 'shielded-1', 'shielded-1'], SUIT)).toBe(3);
  expect(misfits(['storage-3'], SUIT)).toBe(0);
  expect(missingTypes(['storage-1'], SUIT)).toBe(2);
});

test('any standard build fits itself in any order, and each extra component is one misfit', () => {
  const parts = fc.array(fc.constantFrom(...COMPONENTS.slice(0, 6)), { maxLength: 6 });
  const property = fc.property(parts, parts, (standard, extra) => {
    expect(misfits([...extra, ...standard.toReversed()], standard)).toBe(extra.length);
  });
  fc.assert(property, { seed: 1 });
});
