import { expect, test } from 'vitest';
import { duel, lone, play, ROCKS } from '../../../../test/kits/ashen-stars-skirmish.ts';

const eager = (bolt_ons, side = {}) => ({ ...side, bolt_ons, tactics: { use_bolt_ons: 'eager', ...side.tactics } });
const MEDICAL = { crew: [{ post: 'gunner' }, { post: 'medic' }], tactics: { heal_at: 7, medic_spend: 2 } };
/** Red rocks blue, whose gunner takes 6, and blue then attacks and mops up. */
const WOUNDING = [6, 1, 1, 6, 6, 4, 3];

test.each([
  ['whomper', 'fire'],
  ['inertial-sequencers', 'maneuver'],
  ['recursive-flagger', 'override'],
  ['fairy-duster', 'trickbag'],
])('a %s drains 3 Output on a %s win', async (device, mode) => {
  const source = duel({ bolt_ons: [device], tactics: { modes: [mode] } });
  expect((await play(source, [4, 3])).blue.output).toBe(11);
  expect((await play(source, [3, 4])).blue.output).toBe(14);
});

test('an asphyxiator wastes a Medic point in each scramble', async () => {
  const { blue } = await play(duel({ bolt_ons: ['asphyxiator'] }, MEDICAL, ROCKS), WOUNDING);
  expect([blue.crew[0].health, blue.posts[5].points]).toEqual([6, 5]);
});

test('a hyperbaric emitter heals 3 a point for 1 Output', async () => {
  const { blue } = await play(duel({}, eager(['hyperbaric-emitter'], MEDICAL), ROCKS), WOUNDING);
  expect([blue.crew[0].health, blue.output]).toEqual([8, 13]);
});

test('a burner makes Wrench Scrambles 3 harder after a Maneuver win', async () => {
  const red = { bolt_ons: ['burner'], tactics: { modes: ['maneuver', 'fire'] } };
  const blue = { crew: [{ post: 'wrench' }], tactics: { wrench_spend: 1 } };
  const { story } = await play(duel(red, blue, ROCKS), [4, 3, 6, 4, 3, 3, 4, 3, 4, 5]);
  expect(story).toContain('5 + 1 spent against 7');
});

test('a sparkler makes casualty tests 3 harder', async () => {
  expect((await play(duel({ bolt_ons: ['sparkler'] }, lone(), ROCKS), [6, 1, 6, 2])).blue.crew[0].health).toBe(6);
});

test.each([
  ['datadrac', 'datascrape', 5],
  ['peacefist', 'disable-weapons', 5],
  ['peacefist', 'cripple', 3],
])('a %s with the goal %s makes two narrow wins worth %i', async (device, goal, points) => {
  expect((await play(duel({ bolt_ons: [device], goal }), [4, 3, 4, 3])).red.points).toBe(points);
});

test.each([
  ['kinetic-exciter', [4, 4]],
  ['kinetic-trougher', [4, 3]],
  ['proton-dampener', [2, 2]],
  ['proton-pathwayer', [3, 2]],
])('a %s changes awards for a die and one showdowns', async (device, underField) => {
  const { story } = await play(duel(eager([device]), {}, { cripple_points: 99 }), [1, 5, 3, 3, 5, 3, 5]);
  const awards = [...story.matchAll(/earns (\d)/g)].map(([, points]) => Number(points));
  expect(awards).toEqual([...underField, 2]);
});

test('a hailmary refills both ships', async () => {
  const tactics = { output_spend: 7 };
  const { red, blue } = await play(duel(eager(['hailmary'], { tactics }), { tactics }), [4, 3, 4, 3, 4, 3]);
  expect([red.output, blue.output]).toEqual([7, 7]);
});

test("a translight spiker takes its margin off a runaway's total", async () => {
  const source = duel(eager(['translight-spiker'], { pool: 2 }), { goal: 'escape' });
  expect((await play(source, [3, 4, 3, 4, 3, 4, 3])).blue.points).toBe(3 - 2);
});

test('a synchron charger cancels egging for 5 Output', async () => {
  const { red } = await play(duel(eager(['synchron-charger'], { tactics: { modes: ['fire'] } })), [4, 3, 4, 3, 4, 3]);
  expect([red.points, red.output]).toEqual([5, 9]);
});

test('a scorpion rider rocks the enemy in return, without setting off another', async () => {
  const rider = () => eager(['scorpion-rider'], { crew: [{ post: 'stratco' }] });
  const { blue, metrics } = await play(duel(rider(), rider(), ROCKS), [6, 1, 6, 3, 2]);
  expect([blue.output, blue.posts[3].points]).toEqual([7, 3]);
  expect(metrics).toMatchObject({ 'red.rocked': 1, 'red.damage': 2, 'red.degraded': 1, 'blue.rocked': 1 });
});
