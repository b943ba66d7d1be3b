import { expect, test } from 'vitest';
import { loadScenario } from '../../../../study/index.ts';
import { sample, told } from '../../../../test/kit.ts';

const EXAMPLES = [
  ['combat-gang-ambush', 'lasers', { 'sides.gang.members.0.count': 5 }],
  ['combat-class-k', 'lasers', { 'sides.entity.members.0.npc': 'jaggar-knight' }],
  ['combat-class-k', 'lasers', { 'sides.entity.members.0.npc': 'lipovore' }],
  ['combat-mercenaries', 'lasers', {}],
  ['combat-moleman', 'moleman', {}],
];
const FIXED = [
  ...[0, 1, 2, 3, 4].map((spend) => ['spend', spend]),
  ...['first', 'weakest', 'random', 'deadliest'].map((target) => ['target', target]),
  ['attack', 'shooting'],
  ['attack', 'scuffling'],
  ['setting', 'nld'],
  ['setting', 'lethal'],
  ['strain', 0],
  ['first_aid_at', 4],
  ['first_aid_at', -12],
  ['flee_at', 1],
  ['style', 'plain'],
  ['style', 'cautious'],
  ['style', 'reckless'],
];
const TRIALS = Number(process.env.TRIALS ?? 1000);

async function winRate(tactic) {
  let total = 0;
  for (const [file, side, settings] of EXAMPLES) {
    const set = { ...settings, ...(tactic && { [`sides.${side}.tactics.${tactic[0]}`]: tactic[1] }) };
    const scenario = await loadScenario(`scenarios/ashen-stars/${file}.yaml`, { set });
    total += (await sample(scenario, { trials: TRIALS }))[`${side}.win`].value / EXAMPLES.length;
  }
  if (process.env.TRIALS) console.log(tactic?.join(': ') ?? 'default', total.toFixed(3));
  return total;
}

test('no fixed tactic beats the default over the examples together', async () => {
  const byDefault = await winRate();
  for (const tactic of FIXED) expect.soft(await winRate(tactic), tactic.join(': ')).toBeLessThan(byDefault + 0.01);
});

const firstAttackOn = async (npc, laser = { shooting: 8 }) => {
  const sides = { us: { members: [laser] }, them: { members: [{ npc }] } };
  return (await told({ system: 'ashen-stars', kind: 'combat', setup: { aggressor: 'us' }, sides }))[1];
};

test('the default nulls whom it can, and shoots to kill what NLD would not stop', async () => {
  expect(await firstAttackOn('thug')).toContain('fires NLD');
  expect(await firstAttackOn('klorn-all-shredder')).toContain('shoots to kill');
  expect(await firstAttackOn('lipovore', { scuffling: 8, weapon: 'sword' })).toContain('swings');
});

test('the default spends for the margin that destroys a nanogon', async () => {
  expect(await firstAttackOn('nanogon-vehicle')).toContain('spending 4');
});
