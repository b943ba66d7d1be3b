import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Ajv from 'ajv';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { catalogueCsv } from '../study/describe/spreadsheet.ts';
import { describeGame, listExamples, loadScenario, parseScenario, run, Shelf } from '../study/index.ts';
import { Entries } from '../study/scenario/desk.ts';
import { salvo, scratch } from '../test/command.ts';
import { asMarkdown, asText } from './views/blocks.ts';
import { referenceBlocks } from './views/reference.ts';
import { runView } from './views/run.ts';

const shelf = await Shelf.open();
const games = await Promise.all(shelf.systems.map((system) => describeGame(shelf, system)));
const MARK = '<!-- Generated from the schemas by `npm run docs`. -->';
const textOf = (lines) => lines.map((line) => line.text ?? line).join('\n');

describe.each(games)('$name', (game) => {
  test("the manual's tables are up to date", async () => {
    const file = `docs/games/${game.system}.md`;
    const written = readFileSync(file, 'utf8').split(MARK)[0].trimEnd();
    await expect(`${written}\n\n${MARK}\n\n${asMarkdown(referenceBlocks(game))}\n`).toMatchFileSnapshot(`../${file}`);
    expect(textOf(asText(referenceBlocks(game)))).not.toMatch(/undefined|\[object/);
  });

  test.each(game.kinds)('the starter for $id runs, also with its suggestions taken up', async ({ starter }) => {
    const [scenario, ideas] = starter.split('\n\n# tactics');
    for (const text of [starter, `${scenario}\ntactics${ideas.replace(/^# /gm, '')}`]) {
      expect((await run(await parseScenario(text), { trials: 10 })).answers).toHaveLength(1);
    }
  });

  test.each(game.catalogues)('the spreadsheet of $key loads as the same entries', async (catalogue) => {
    const text = `${game.kinds[0].starter}\n${catalogue.key}: sheet.csv`;
    const copies = catalogueCsv(catalogue).replace(/\r\n(?=.)/g, '\r\nmy-');
    const { base, draft } = await loadScenario(join(scratch({ 'a.yaml': text, 'sheet.csv': copies }), 'a.yaml'));
    const definition = draft.context.game.catalogues.find(({ key }) => key === catalogue.key);
    for (const [id, entry] of Object.entries(catalogue.entries)) {
      expect(new Entries(base.written, () => {}).get(definition, `my-${id}`)).toEqual({ ...entry, id: `my-${id}` });
    }
  });

  test('it has four examples or more, three house rules and an adventure among them', () => {
    const own = listExamples().filter(({ system }) => system === game.system);
    expect(own.filter(({ id }) => id.includes('/house-')).length).toBeGreaterThanOrEqual(3);
    expect(new Set(own.map(({ kind }) => kind))).toEqual(new Set(game.kinds.map(({ id }) => id)));
  });
});

const fitsEditorSchema = new Ajv({ strict: false }).compile(
  JSON.parse(readFileSync('dist/scenario.schema.json', 'utf8')),
);

test.each(listExamples())(
  'the example $id asks a question, fits the JSON Schema and gets an answer in words',
  async ({ file, text, question }) => {
    expect(question).toMatch(/\?$/);
    fitsEditorSchema(parse(text, { merge: true }));
    expect(fitsEditorSchema.errors).toBe(null);
    expect(textOf(runView(await run(await loadScenario(file), { trials: 100 })))).not.toMatch(/undefined|NaN|Infinity/);
  },
);

test('the JSON Schema marks an unknown key', () => {
  expect(fitsEditorSchema({ system: 'belta', kind: 'check', setup: { gunner: 1 } })).toBe(false);
});

test('new writes a file that validate accepts, and never overwrites one', async () => {
  const folder = scratch();
  expect((await salvo(folder, ['new', 'Death in Space', 'combat'])).status).toBe(0);
  expect((await salvo(folder, 'new death-in-space combat')).stderr).toContain('already exists');
  writeFileSync(join(folder, 'bad.yaml'), 'system: belta\nkind: chek');
  expect(await salvo(folder, 'validate bad.yaml death-in-space-combat.yaml')).toEqual({
    status: 2,
    stdout: expect.stringContaining('death-in-space-combat.yaml: valid'),
    stderr: 'bad.yaml:2:7: unknown kind "chek"; did you mean "check"?\n',
  });
});

test.each([
  ['describe', /shadows-of-ares .* combat/],
  ['describe ashen-stars', /hammer, rampart/],
  ['describe ashen-stars skirmish', /goal.*Rulings.*SIDE\.win.*showdown-won/s],
  ['describe ashen-stars hammer', /fire_dish +3/],
  ['describe ashen-stars ships --csv', /^id,from,/],
  ['examples belta', /belta\/ram +\w.*\?/],
  ['roll 2d6 1d12', /2d6 +7 .* 50%.* 7 +16\.67% +58\.33%/s],
])('salvo %s', async (args, output) => {
  expect((await salvo(scratch(), args)).stdout).toMatch(output);
});
