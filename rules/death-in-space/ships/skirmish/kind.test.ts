import { describe, expect, test } from 'vitest';
import { mistakes, open, sample } from '../../../../test/kit.ts';

const npc = (station, more = {}) => ({ station, pc: false, ...more });
const against = (a) => ({ system: 'death-in-space', kind: 'skirmish', sides: { a, b: {} } });

describe('loading', () => {
  test('modules that draw more than the output are refused', async () => {
    expect(await mistakes(against({ modules: ['orbital-shotgun', 'bar'] }))).toEqual([
      expect.stringContaining('draw 4 power'),
    ]);
  });

  test('hacking modules takes one more power than the radio network alone', async () => {
    const a = { modules: ['radio-network', 'vault'], crew: [npc('radio-network')] };
    expect(await mistakes(against(a))).toEqual([expect.stringContaining('draws more power')]);
  });

  test.each([
    [[npc('pilot'), npc('pilot')], 'already'],
    [[npc('pilott')], 'did you mean "pilot"'],
    [[npc('kinetic-mines')], 'nobody needs'],
    [[npc('pilot', { ai: true })], 'named-ai'],
    [[npc('pilot', { void_points: 1 })], 'only player characters'],
  ])('a crew that cannot be is refused: %j', async (crew, message) => {
    expect(await mistakes(against({ modules: ['kinetic-mines'], crew }))).toEqual([expect.stringContaining(message)]);
  });

  test('`pc` is refused beside a written crew', async () => {
    expect(await mistakes(against({ pc: false, crew: [{}] }))).toEqual([expect.stringContaining('pc does not apply')]);
  });

  test('two bare frames get pilots, a warning each and a stalemate', async () => {
    const scenario = await open({
      system: 'death-in-space',
      kind: 'skirmish',
      sides: { a: { ship: 'hauler' }, b: { ship: 'scout-ship' } },
    });
    expect([...scenario.base.warnings].filter((it) => it.includes('no means to attack'))).toHaveLength(2);
    expect([...scenario.base.assumptions]).toContainEqual(expect.stringContaining('pilot'));
    expect((await sample(scenario, { trials: 100 })).stalemate.value).toBe(1);
  });
});
