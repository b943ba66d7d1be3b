import { expect, test } from 'vitest';
import { sample } from '../../test/kit.ts';

const PLAIN = { style: 'plain' };
const HAULER = { ship: 'hauler', modules: ['hypervelocity-projectiles'] };

test.each([
  [
    'death-in-space',
    'combat',
    { members: [{ hp: 6, weapon: 'pistol' }] },
    { ...PLAIN, spend_void_at: 0 },
    { members: [{ pc: true, hp: 6, weapon: 'pistol', void_points: 1, injections: 1 }] },
  ],
  [
    'death-in-space',
    'skirmish',
    { ...HAULER, members: [{ pc: false, station: 'hypervelocity-projectiles' }] },
    PLAIN,
    { ...HAULER, crew: [{ station: 'hypervelocity-projectiles', void_points: 1 }] },
  ],
  [
    'space-pirates',
    'combat',
    { members: [{ mercenary: 5, pirate_dice: 0 }] },
    PLAIN,
    { members: [{ mercenary: 5, pirate_dice: 4 }] },
  ],
  [
    'space-pirates',
    'skirmish',
    { ship: 'hyper-ship', members: [{ pilot: 5 }, { mercenary: 5 }, { tech: 4 }] },
    PLAIN,
    { ship: 'hyper-ship', pirate_dice: 5 },
  ],
  ['ashen-stars', 'skirmish', {}, { ...PLAIN, spend: 2, output_spend: 2, wrench_spend: 2 }, { ship: 'runner' }],
])('in a %s %s the enemy keeps nothing back for later scenes', async (system, kind, party, tactics, against) => {
  const fight = { name: 'First', kind, tactics, against };
  const numbersOf = async (...encounters) =>
    Object.values(await sample({ system, kind: 'adventure', party, encounters }, { trials: 300 }))
      .filter(({ scene }) => scene === 'First')
      .map(({ name, value }) => [name, value]);
  expect(await numbersOf(fight, { ...fight, name: 'Second' })).toEqual(await numbersOf(fight));
});

test('the party keeps nothing back for a scene that cannot happen', async () => {
  const climb = (name, chance) => ({ name, kind: 'check', setup: { difficulty: 5 }, chance });
  const spent = async (...later) =>
    (await sample({ system: 'ashen-stars', kind: 'adventure', party: {}, encounters: [climb('First'), ...later] }))[
      'First.spent'
    ].value;
  expect(await spent(climb('Next', 0))).toBe(await spent());
  expect(await spent(climb('Next', 0.5))).toBeLessThan(await spent());
});

test('an `if` names a scene with `_` for its signs', async () => {
  const encounters = [
    { name: "Zamtor's volley (1)", kind: 'check', chance: 0.5 },
    { name: 'Next', kind: 'check', if: 'Zamtor_s_volley__1_.played' },
  ];
  const answer = await sample({ system: 'belta', kind: 'adventure', party: { hp: 999 }, encounters });
  expect(answer['Next.played'].value).toBe(answer["Zamtor's volley (1).played"].value);
});
