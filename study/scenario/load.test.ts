import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scratch } from '../../test/command.ts';
import { mistakes, open } from '../../test/kit.ts';
import { BadInput, loadScenario } from '../index.ts';

const SKIRMISH = `system: ashen-stars
kind: skirmish
rules: { rock_threshold: 4, medic_revives: true }
sides:
  lasers: { ship: hammer, goal: cripple-for-boarding, output: 8, fire_take: -1, fire_dish: 2 }
  raiders: { ship: rampart, goal: destroy }
`;
const COMBAT = `system: death-in-space
kind: combat
sides:
  crew: { members: [{ name: Niko, hp: 4 }, { name: Dr. Zoë 🚀, hp: 5 }] }
  gang: { members: [{ npc: the-gang, count: 2 }] }
`;
const clean = (await open(SKIRMISH)).base.plan;
const loadIn = (files, options) => loadScenario(join(scratch(files), 'a.yaml'), options);

describe('a file as people type it gives the same scenario as a clean one', () => {
  test.each([
    ['a byte-order mark', (text) => `\ufeff${text}`],
    ['CR alone', (text) => text.replaceAll('\n', '\r')],
    ['no-break spaces', (text) => text.replaceAll(' ', '\u00a0')],
    ['full-width letters and digits', (text) => text.replace('hammer', 'ｈａｍｍｅｒ').replace('8', '８')],
    ['CRLF', (text) => text.replaceAll('\n', '\r\n')],
    [
      'other letter case',
      (text) => text.replace('system: ashen-stars', 'System: Ashen-Stars').replace('ship: hammer', 'SHIP: Hammer'),
    ],
    [
      'spaces in keys and ids',
      (text) =>
        text.replace('rock_threshold', 'Rock Threshold').replace('cripple-for-boarding', 'cripple for boarding'),
    ],
    ['hyphens in keys', (text) => text.replace('fire_take', 'fire-take')],
    ['a plus sign', (text) => text.replace('dish: 2', 'dish: +2')],
    ['a number in quotes', (text) => text.replace('output: 8', 'output: "8"')],
    ['a whole number with a point', (text) => text.replace('output: 8', 'output: 8.0')],
    ['yes for true', (text) => text.replace('true', 'Yes')],
    ['a typographic minus', (text) => text.replace('-1', '−1')],
    ['an en dash for a minus', (text) => text.replace('-1', '–1')],
    [
      'an anchor and a merge',
      (text) => text.replace('{ ship: rampart,', '{ <<: &ship { ship: rampart, goal: escape },'),
    ],
  ])('%s', async (_, mangle) => {
    expect((await loadIn({ 'a.yaml': mangle(SKIRMISH) })).base.plan).toBe(clean);
  });

  test('JSON', async () => {
    expect((await open(JSON.stringify((await open(SKIRMISH)).base.written, null, '\t'))).base.plan).toBe(clean);
  });

  test('accents and emoji stay in names, however the accent is encoded', async () => {
    const { metrics } = (await open(COMBAT.normalize('NFD'))).base.layout;
    expect(metrics.map(({ name }) => name)).toContain('crew.Dr. Zoë 🚀.dead');
  });

  test('a seed keeps all its digits', async () => {
    expect((await open(`${SKIRMISH}seed: 00123456789012345678901`)).base.written.seed).toBe('00123456789012345678901');
  });
});

describe('bad input', () => {
  test('every mistake comes at once, with its place, its cause and the nearest name', async () => {
    const text = SKIRMISH.replace('hammer', 'hamer')
      .replace('output: 8', 'output: 8.5')
      .replace('medic_revives', 'medic_revive')
      .replace('goal: destroy', 'goal: destroy, allies: 1');
    expect(await mistakes(text)).toEqual([
      'scenario:3:29: unknown key "medic_revive"; did you mean "medic_revives"?',
      'scenario:5:19: unknown ship "hamer"; did you mean "hammer"?',
      'scenario:5:62: output must be a whole number, not 8.5',
      expect.stringMatching(/^scenario:6:52: allies /),
    ]);
  });

  test.each([
    ['output: 8', 'output: "1,000"', /5:\d+: "1,000" is ambiguous/],
    ['output: 8', 'output: 1.000', /5:\d+: "1.000" is ambiguous/],
    ['output: 8', 'output: 1,000', /5:\d+: "1,000" is ambiguous/],
    ['output: 8', 'output: 8, output: 9', /"output" is written twice/],
    ['output: 8', 'output: 8, Output: 9', /"output" is written twice/],
    ['output: 8', 'output: .inf', /expected a number/],
    ['output: 8', 'output: ', /output has no value/],
    ['output: 8', 'output: 99999999', /output must be at most/],
    ['output: 8', 'output: *none', /no anchor &none/],
    ['  lasers', '\tlasers', /5:1: this line is indented with a tab/],
    [/.*/s, '```yaml\n$&```', /1:1: this line is a Markdown fence/],
    ['  lasers', '  __proto__', /cannot be a name/],
    ['  raiders', '  "1"', /cannot be a name/],
    ['rules: {', 'rules: { constructor: 1,', /unknown key "constructor"/],
    ['ship: rampart', 'ship: constructor', /unknown ship "constructor"/],
    ['ashen-stars', 'ashen-star', /1:9: unknown system "ashen-star"; did you mean "ashen-stars"/],
    [/ {2}raiders.*/, '', /a fight has two sides, not 1/],
    [/$/, 'setup: { surprise: laser }', /unknown side "laser"; did you mean "lasers"/],
    [/$/, 'setup: { max_rounds: 10001 }', /at most 10000/],
    [
      /$/,
      'effects: [{ when: rocked, do: self.ouput += 1 }]',
      /7:31: unknown value "self.ouput"; did you mean "self.output"/,
    ],
    [/$/, 'effects: [{ when: rocked, do: self.output += 2 * bonus }]', /7:50: unknown value "bonus"/],
    [
      /$/,
      'variants: { a: { rules.rock_treshold: 1 } }',
      /7:18: in the path rules.rock_treshold: .* did you mean "rock_threshold"/,
    ],
    [/$/, 'variants: { a: { seed: 1 } }', /seed holds for the whole run/],
    [/$/, 'variants: { base: { rules.egg_bonus: 1 } }', /"base" is the scenario as written/],
    [/$/, 'sweep: { sides.laser.output: 1..3 }', /unknown side "laser"/],
    [/$/, 'sweep: { sides.lasers.output: -1..3 }', /output must be at least 0, not -1/],
    [/$/, 'sweep: { sides.lasers.output: 1..1000, sides.raiders.output: 1..1000 }', /at most 100000 cells/],
    [/$/, 'sweep: { sides.lasers.output: 1..99999999999 }', /at most 100000 cells/],
    [/$/, `name: ${'['.repeat(100_000)}`, /nested at most/],
    [/$/, 'name: &a [*a]', /nested at most/],
    [
      /$/,
      `name: [&a0 [1,1,1], ${[1, 2, 3, 4, 5, 6, 7, 8].map((i) => `&a${i} [${new Array(9).fill(`*a${i - 1}`)}]`)}]`,
      /aliases at most/,
    ],
    [/$/, `# ${'x'.repeat(1_000_000)}`, /at most 1000000 bytes/],
    [/.*/s, '', /a scenario needs keys/],
  ])('%s as %#', async (clean, bad, message) => {
    expect((await mistakes(SKIRMISH.replace(clean, bad))).join('\n')).toMatch(message);
  });

  test('too many members are refused', async () => {
    expect(await mistakes(COMBAT.replace('count: 2 }', 'count: 60 }, { count: 60, hp: 1 }'))).toEqual([
      expect.stringContaining('at most 100 members'),
    ]);
  });

  test.each([
    ['Windows-1252', Buffer.from(COMBAT.replace('🚀', ''), 'latin1')],
    ['UTF-16', Buffer.from(`\ufeff${COMBAT}`, 'utf16le')],
  ])('a file in %s is refused as not UTF-8', async (_, bytes) => {
    await expect(loadIn({ 'a.yaml': bytes })).rejects.toThrow('it is not UTF-8');
  });

  test('any damage to a file gives a scenario or BadInput', { timeout: 0 }, async () => {
    const junk = fc.constantFrom(
      ...'{ } [ ] : , - & * ! # " \' ? | > 0 9 . ~ <<'.split(' '),
      ' ',
      '\n',
      '\t',
      '\0',
      '',
      '__proto__',
      'effects',
      'null',
    );
    const edits = fc.array(fc.tuple(fc.nat(300), fc.nat(8), junk), { minLength: 1, maxLength: 3 });
    const extras = 'variants: { a: { rules: {} } }\nsweep: { setup.max_rounds: 1..2 }\n';
    const property = fc.asyncProperty(fc.constantFrom(SKIRMISH, COMBAT + extras), edits, async (text, changes) => {
      const damaged = changes.reduce((it, [at, cut, piece]) => it.slice(0, at) + piece + it.slice(at + cut), text);
      await open(damaged).catch((error) => expect(error).toBeInstanceOf(BadInput));
    });
    await fc.assert(property, { seed: 1, numRuns: Number(process.env.FUZZ ?? 1500) });
    expect(Object.keys(Object.prototype)).toEqual([]);
  });
});

describe('paths', () => {
  test('reach keys that are not written, members by name or position, and catalogue entries', async () => {
    const set = [
      'sides.crew.members.niko.bdy=2',
      'sides.crew.members.Dr. Zoë 🚀.hp=9',
      'sides.gang.members.0.count=3',
      'npcs.the-gang.hp=1',
    ];
    expect((await open(COMBAT, set)).base.written).toMatchObject({
      sides: { crew: { members: [{ bdy: 2, hp: 4 }, { hp: 9 }] }, gang: { members: [{ count: 3 }] } },
      npcs: { 'the-gang': { hp: 1 } },
    });
  });

  test('keep a style that was written short, and keys beside those that they set', async () => {
    const { written } = (await open(`${SKIRMISH}tactics: cautious`, ['tactics.spend=1', 'rules={ egg_bonus: 1 }']))
      .base;
    expect(written).toMatchObject({
      tactics: { style: 'cautious', spend: 1 },
      rules: { egg_bonus: 1, rock_threshold: 4 },
    });
  });

  test.each([
    ['sides.crew.members.Nico.hp=1', 'did you mean "Niko"'],
    ['sides.crew.members.2.hp=1', 'there is no 2'],
    ['sides.crew.members.0.hp.x=1', 'inside a single value'],
    ['npcs.the-gnag.hp=1', 'did you mean "the-gang"'],
    ['__proto__.x=1', 'unknown key'],
    ['kind=check', 'cannot be changed'],
    ['sides.crew.members.0.hp=1.5', 'whole number'],
    ['hp', 'expected PATH=VALUE'],
  ])('%s is refused', async (change, cause) => {
    expect(await mistakes(COMBAT, [change])).toEqual([expect.stringContaining(cause)]);
  });

  test('reach both sides at once through a star', async () => {
    const { cases, values } = (await open(`${SKIRMISH}sweep: { sides.*.goal: [rake, slash] }`)).question(1);
    expect([values, cases[0].written.sides]).toMatchObject([
      { 'sides.*.goal': 'slash' },
      { lasers: { goal: 'slash' }, raiders: { goal: 'slash' } },
    ]);
  });

  test('a name that two members share is refused', async () => {
    expect(await mistakes(COMBAT.replace('Dr. Zoë 🚀', 'Niko'), ['sides.crew.members.Niko.hp=1'])).toEqual([
      expect.stringContaining('two entries are called "Niko"'),
    ]);
  });

  test('a sweep takes every combination of lists, ranges and groups', async () => {
    const scenario = await open(
      `${SKIRMISH}sweep: { sides.raiders.ship: all, sides.lasers.output: 6..10 step 2, rules.egging: [Rows, cycle] }`,
    );
    expect(scenario.cells).toBe(12 * 3 * 2);
    expect(Object.values(scenario.question(9).values)).toEqual(['hammer', 8, 'cycle']);
  });

  test.each([
    ['0..0.3 step 0.1', [0, 0.1, 0.2, 0.3]],
    ['70%..10% step 30%', [0.7, 0.4, 0.1]],
    ['0.1..0.3', [0.1, 0.2, 0.3]],
    ['5..7 %', [0.05, 0.06, 0.07]],
  ])('the range %s sweeps a chance', async (range, chances) => {
    const scenario = await open(`system: belta
kind: adventure
party: { ship: pilot-build }
encounters: [{ name: Volley, kind: check }]
sweep: { encounters.Volley.chance: ${range} }`);
    const swept = Array.from({ length: scenario.cells }, (_, cell) => Object.values(scenario.question(cell).values)[0]);
    expect(swept).toEqual(chances);
  });
});

describe('other files', () => {
  const FLEET = 'id,from,output,fire_dish\nanvil,hammer,10,-1\nrampart,,9,\n';
  const fleetOf = async (text, name = 'fleet.csv') =>
    (await loadIn({ 'a.yaml': `${SKIRMISH.replace('hammer', 'anvil')}ships: ${name}`, [name]: text })).base.written
      .ships;
  const ships = { anvil: { from: 'hammer', output: 10, fire_dish: -1 }, rampart: { output: 9 } };

  test.each([
    ['commas', FLEET],
    ['a byte-order mark and CRLF', `\ufeff${FLEET.replaceAll('\n', '\r\n')}`],
    ['semicolons and decimal commas', FLEET.replaceAll(',', ';').replace('10', '10,0')],
    ['mixed line ends', FLEET.replace('\n', '\r\n')],
    ['a column of remarks', FLEET.replace('dish\n', 'dish,Remarks\n').replace('-1', '-1,too strong?')],
    ['tabs', FLEET.replaceAll(',', '\t')],
    ['blank rows', FLEET.replaceAll('\n', '\n,,,\n\n')],
    ['a title above the header', `Our fleet, 2027\n\n${FLEET.replaceAll(',', ';')}`],
    [
      'headings and ids in words',
      FLEET.replace('id,from,output,fire_dish', ' ID , From,Output,Fire Dish').replace('anvil', 'Anvil'),
    ],
  ])('a catalogue in CSV with %s', async (_, text) => {
    expect(await fleetOf(text)).toEqual(ships);
  });

  test('a catalogue in YAML, with or without its key', async () => {
    expect(await fleetOf(JSON.stringify(ships), 'fleet.yaml')).toEqual(ships);
    expect(await fleetOf(JSON.stringify({ ships }), 'fleet.yaml')).toEqual(ships);
  });

  test.each([
    [FLEET.replace('10', 'ten'), /fleet.csv:2:3: expected a number/],
    [FLEET.replace('output', 'ouput'), /fleet.csv:1:3: unknown key "ouput"/],
    [FLEET.replace('rampart', 'anvil'), /two rows with the id/],
    [FLEET.replace('10', '1,000'), /a column without a heading/],
    [FLEET.replace('hammer', 'rampart').replace(',,', ',anvil,'), /each start from the other/],
    ['a,b\n1,2', /a column called id/],
  ])('a mistake in a spreadsheet names its cell: %#', async (text, message) => {
    await expect(fleetOf(text)).rejects.toThrow(message);
  });

  test("house rules in one file lie under the scenario's own, and all effects count", async () => {
    const effect = (name) => `effects: [{ name: ${name}, when: rocked, do: self.output += 1 }]\n`;
    const { base } = await loadIn({
      'a.yaml': `${SKIRMISH}include: house/rules.yaml\n${effect('Mine')}`,
      'house/rules.yaml': `rules: { rock_threshold: 9, egg_bonus: 1 }\nships: fleet.csv\n${effect('Ours')}`,
      'house/fleet.csv': FLEET,
    });
    expect(base.written).toMatchObject({
      rules: { rock_threshold: 4, egg_bonus: 1 },
      ships,
      effects: [{ name: 'Ours' }, { name: 'Mine' }],
    });
  });

  test('a file that includes itself is refused', async () => {
    await expect(loadIn({ 'a.yaml': `${SKIRMISH}include: a.yaml` })).rejects.toThrow('include itself');
  });

  test.each(['../secret.yaml', 'link.yaml'])('%s cannot reach outside the root', async (name) => {
    const folder = scratch({ 'secret.yaml': 'name: Secret', 'root/a.yaml': `${SKIRMISH}include: ${name}` });
    symlinkSync(join(folder, 'secret.yaml'), join(folder, 'root/link.yaml'));
    await expect(loadScenario(join(folder, 'root/a.yaml'), { root: join(folder, 'root') })).rejects.toThrow(
      'outside the scenario folder',
    );
  });
});
