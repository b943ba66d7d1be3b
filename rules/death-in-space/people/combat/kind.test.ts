import { expect, test } from 'vitest';
import { open } from '../../../../test/kit.ts';
import { npc, pc, scenarioOf } from '../../../../test/kits/death-in-space-combat.ts';

const remarks = async (member, options) => (await open(scenarioOf([member], [npc('X')], options))).base;

test('grenades that are not counted are listed among the assumptions', async () => {
  expect((await remarks(pc('A', { weapon: 'grenade' }))).assumptions).toEqual([
    expect.stringContaining('never run out'),
  ]);
  expect((await remarks(pc('A', { weapon: 'grenade', clips: 2 }))).assumptions).toEqual([]);
});

test.each(['bounty-hunter', 'ai-bodyguard'])('a %s is said to fight unarmed until given a weapon', async (id) => {
  expect((await remarks({ npc: id })).assumptions).toEqual([expect.stringContaining('fights unarmed')]);
  expect((await remarks({ npc: id, weapon: 'pistol' })).assumptions).toEqual([]);
});

test('falling back without room brings a warning', async () => {
  const tactics = { fall_back: 'always' };
  expect((await remarks(pc('A'), { tactics })).warnings).toEqual([expect.stringContaining('setup.room')]);
  expect((await remarks(pc('A'), { tactics, setup: { room: 20 } })).warnings).toEqual([]);
});
