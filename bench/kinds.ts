import { type AdventurePlan, sceneAlone } from '../sim/adventure/adventure.ts';
import { starterOf } from '../study/describe/starter.ts';
import { listExamples, loadScenario, parseScenario, run, type Scenario, Shelf, Workers } from '../study/index.ts';
import { kindsOf } from '../study/scenario/schema.ts';
import { BASELINES } from './against-c.ts';
import { paceOf, type Rows, ratio, thousands } from './measure.ts';

const shelf = await Shelf.open();

/** Each kind's starter, which nothing was tuned on: in a new worker, and in one that has played every game. */
export async function everyKind(): Promise<Rows> {
  const starters: Scenario[] = [];
  for (const system of shelf.systems) {
    const game = await shelf.game(system);
    for (const kind of kindsOf(game)) starters.push(await parseScenario(starterOf(game, system, kind)));
  }
  const veteran = new Workers(1);
  await veteran.start();
  for (const scenario of starters) await run(scenario, { trials: 20_000, workers: veteran });
  const rows = [
    [
      'Kind, on default tactics',
      'Trials a second, one worker',
      'Cost unspecialised',
      'Cost after playing every other kind',
    ],
  ];
  for (const scenario of starters) {
    const [fresh, used] = [await paceOf(scenario), await paceOf(scenario, { kept: veteran })];
    const plain = await paceOf(scenario, { isPlain: true });
    const costs = [plain, used].map(({ trial }) => ratio(trial / fresh.trial));
    rows.push([`${scenario.system} ${scenario.kind}`, thousands(1e9 / fresh.trial), ...costs]);
  }
  await veteran.close();
  return rows;
}

const THREE_EFFECTS = [
  { name: 'Ion lance', when: 'showdown-won', if: 'mode == fire', do: 'enemy.output -= 3' },
  { name: 'Last stand', when: 'rocked', if: 'enemy.points >= 12', do: 'self.output += 1d6', uses: 1 },
  { name: 'Pressing on', when: 'showdown-won', if: 'self.points > enemy.points + 6', do: 'self.output += 1' },
];

export async function tactics(): Promise<Rows> {
  const rows = [['Against the baseline on its fixed tactics', 'Cost a trial', 'Cost a round']];
  const compare = async (title: string, fixed: Scenario, other: Scenario): Promise<void> => {
    const [before, after] = [await paceOf(fixed), await paceOf(other)];
    rows.push([title, ratio(after.trial / before.trial), ratio(after.round / before.round)]);
  };
  for (const name of BASELINES) {
    const file = `bench/baselines/${name}.yaml`;
    const fixed = await loadScenario(file);
    const sides = Object.keys(fixed.base.written.sides ?? {});
    const set = Object.fromEntries(
      ['tactics', ...sides.map((side) => `sides.${side}.tactics`)].map((path) => [path, null]),
    );
    await compare(`${name}, default tactics`, fixed, await loadScenario(file, { set }));
    if (name === BASELINES[0])
      await compare(
        `${name}, three effects a ship`,
        fixed,
        await loadScenario(file, { set: { effects: THREE_EFFECTS } }),
      );
  }
  return rows;
}

export async function crowds(): Promise<Rows> {
  const members = {
    'ashen-stars': { npc: 'mercenary' },
    'death-in-space': { npc: 'the-gang' },
    'space-pirates': { npc: 'thug' },
    'shadows-of-ares': { violence: 1, weapon: 'handgun' },
  };
  const rows = [['Combat', '20 against 20, trials a second', 'Cost a round against 2 against 2']];
  for (const [system, member] of Object.entries(members)) {
    const paceWith = async (count: number) => {
      const side = { members: [{ ...member, count }] };
      return paceOf(await parseScenario({ system, kind: 'combat', sides: { ours: side, theirs: side } }));
    };
    const [few, many] = [await paceWith(2), await paceWith(20)];
    rows.push([system, thousands(1e9 / many.trial), ratio(many.round / few.round)]);
  }
  return rows;
}

/**
 * Each scene alone counts in proportion to how often the adventure plays it: first as a scenario of its kind, and then
 * as an adventure of that one scene, which carries and tallies the party too. A rest can only be the second.
 */
export async function adventures(): Promise<Rows> {
  const rows = [
    ['Adventure', 'Trials a second', 'Cost against the sum of its scenes', 'The same, each as an adventure of its own'],
  ];
  for (const { id, file } of listExamples().filter(({ kind }) => kind === 'adventure')) {
    const scenario = await loadScenario(file);
    const { estimates } = (await run(scenario, { trials: 10_000 })).answers[0].outcomes[0];
    const adventure: AdventurePlan = JSON.parse(scenario.question().cases[0].plan);
    let [asKinds, asAdventures] = [0, 0];
    for (const scene of adventure.scenes) {
      const { name, kind, plan } = scene;
      const played = estimates.find((estimate) => estimate.name === `${name}.played`)?.value ?? 1;
      const costOf = async (kind: string, plan: unknown): Promise<number> =>
        played * (await paceOf(scenario, { other: { kind, plan: JSON.stringify(plan) } })).trial;
      const alone = await costOf('adventure', sceneAlone(adventure, scene));
      asAdventures += alone;
      asKinds += kind === 'rest' ? alone : await costOf(kind, plan);
    }
    const whole = (await paceOf(scenario)).trial;
    rows.push([id, thousands(1e9 / whole), ratio(whole / asKinds), ratio(whole / asAdventures)]);
  }
  return rows;
}
