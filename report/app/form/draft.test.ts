import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { describeGame, listExamples, parseScenario, Shelf } from '../../../study/index.ts';
import { Draft } from './draft.ts';
import { leavesOf, valueAt } from './schema.ts';
import { variantForm } from './variant.ts';

const games = new Map();
beforeAll(async () => {
  const shelf = await Shelf.open();
  for (const system of shelf.systems) games.set(system, await describeGame(shelf, system));
});

const HEAD = 'system: death-in-space\nkind: combat\n';
const FIGHT = `# Will they live?
${HEAD}sides:
  crew: # the players
    tactics: cautious # they are new
    members:
      - &niko { name: Niko, HP: 4, weapon: pistol } # the gunner
      - *niko
  gang:
    members: [ { npc: the-gang } ]
`;
const draftOf = (text, system = 'death-in-space') => new Draft(text, games.get(system).kinds);
const members = ['sides', 'crew', 'members'];

describe('an edit through the form', () => {
  test("changes one value, in the user's own spelling, and keeps every comment", () => {
    expect(draftOf(FIGHT).with([[...members, 0, 'hp'], 9])).toBe(FIGHT.replace('HP: 4', 'HP: 9'));
  });

  test('writes out a short form or an alias on its way', () => {
    const text = draftOf(FIGHT).with(
      [['sides', 'crew', 'tactics', 'target'], 'weakest'],
      [[...members, 1, 'name'], 'Twin'],
    );
    expect(draftOf(text).data.sides.crew).toMatchObject({
      tactics: { style: 'cautious', target: 'weakest' },
      members: [{ name: 'Niko' }, { name: 'Twin', hp: '4' }],
    });
    expect(text).toContain('# they are new');
  });

  test('leaves the aliases of an entry that it removes or moves with their values', () => {
    const draft = draftOf(FIGHT);
    for (const text of [draft.with([[...members, 0], undefined]), draft.swapped(members, 0, 1)])
      expect(valueAt(draftOf(text).data, [...members, 0, 'hp'])).toBe('4');
  });

  test('leaves no empty group behind', () => {
    const added = draftOf(FIGHT).with([['rules', 'void_cap'], 2]);
    expect(draftOf(added).with([['rules', 'void_cap'], undefined])).toBe(FIGHT);
  });

  test('keeps a renamed side first', () => {
    expect(Object.keys(draftOf(draftOf(FIGHT).renamed([[['sides', 'crew'], 'us: all']])).data.sides)).toEqual([
      'us: all',
      'gang',
    ]);
  });

  test('gives the loader any name as it was typed', async () => {
    const names = fc.oneof(
      fc.string({ minLength: 1 }),
      fc.constantFrom('007', 'null', '~', 'a: b', '*x', '{', 'no', '# 1'),
    );
    const property = fc.asyncProperty(
      names.filter((name) => name === name.trim()),
      async (name) => {
        const text = draftOf(FIGHT).with([['name'], name], [[...members, 0, 'name'], name]);
        expect(draftOf(text).data.name).toBe(name);
        expect((await parseScenario(text)).base.written.name).toBe(name);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('can set every key of every starter and read it back', () => {
    for (const [system, { kinds }] of games) {
      for (const { starter } of kinds) {
        const draft = draftOf(starter, system);
        const leaves = leavesOf(draft.schema, draft.data).filter(
          ({ schema, path }) => !schema.items && path.at(-1) !== 'kind',
        );
        const { data } = draftOf(draft.with(...leaves.map(({ path }, i) => [path, `v${i}`])), system);
        expect(leaves.map(({ path }) => valueAt(data, path))).toEqual(leaves.map((_, i) => `v${i}`));
      }
    }
  });
});

describe('a draft', () => {
  test('finds the key at which a mistake was reported', async () => {
    const text = FIGHT.replace('HP: 4', 'HP: lots');
    const [{ line, column }] = await parseScenario(text).catch(({ problems }) => problems);
    expect(draftOf(text).pathAt(line, column)).toEqual([...members, 0, 'hp']);
  });

  test.each(['', 'a: [', '- 1', `${HEAD}a: &a [*a]`, `${HEAD}a: *none`])('has no form for %j', (text) => {
    expect(draftOf(text).kind).toBeUndefined();
  });

  test('lets no key reach a prototype', () => {
    const draft = draftOf(
      `${FIGHT}__proto__: { polluted: 1 }\nvariants: { v: { __proto__.polluted: 1, constructor.prototype.polluted: 1 } }`,
    );
    variantForm({ draft }, 'v').get(['rules']);
    draft.with([['__proto__', 'polluted'], 2]);
    expect({}).not.toHaveProperty('polluted');
  });

  test('reads every bundled example', () => {
    for (const { text, system, kind } of listExamples()) expect(draftOf(text, system).kind.id).toBe(kind);
  });
});

describe("a variant's form", () => {
  const edited = (text, path, value) => {
    const draft = draftOf(text);
    let result = text;
    const edit = (next) => {
      result = next;
    };
    variantForm({ draft, edit, set: (...change) => edit(draft.with(change)) }, 'v').set(path, value);
    return draftOf(result).data.variants.v;
  };

  test('writes a new rule as a path, and an old one where it stands', () => {
    expect(edited(FIGHT, ['rules', 'void_cap'], 2)).toEqual({ 'rules.void_cap': '2' });
    const nested = `${FIGHT}variants: { v: { rules: { void_cap: 1 } } }`;
    expect(edited(nested, ['rules', 'void_cap'], 2)).toEqual({ rules: { void_cap: '2' } });
  });

  test('finds a member by name', () => {
    const text = `${FIGHT}variants: { v: { sides.gang.members.The Gang.count: 3 } }`;
    expect(edited(text, ['sides', 'gang', 'members', 0, 'count'], 4)).toEqual({
      'sides.gang.members.The Gang.count': '4',
    });
  });

  test("adds an effect to the scenario's own, not in their place", () => {
    const { effects } = edited(`${FIGHT}effects: [{ name: Old }]`, ['effects'], [{ name: 'New' }]);
    expect(effects).toEqual([{ name: 'Old' }, { name: 'New' }]);
  });
});
