import { loadScenario, run, Workers } from '../study/index.ts';
import { Z } from '../study/run/intervals.ts';
import { command, compileBaseline, fastest, REPEATS, type Rows, ratio, seconds, thousands } from './measure.ts';

export const BASELINES = ['ashen-skirmish', 'void-combat', 'void-skirmish', 'pirates-skirmish', 'belta-skirmish'];
const PRECISION = 0.0003;
const SECONDS_A_RUN = 2;

export async function againstC(): Promise<Rows> {
  const rows = [
    [
      'Baseline',
      'C, trials a second',
      'One worker',
      'Against C',
      'Two workers against one',
      'C to ±0.03',
      'Salvo to ±0.03',
      'Times as fast',
    ],
  ];
  let product = 1;
  for (const name of BASELINES) {
    const file = `bench/baselines/${name}.yaml`;
    const [c, scenario] = [compileBaseline(name), await loadScenario(file)];
    const { rate, variance } = c(300_000);
    const trials = Math.ceil((SECONDS_A_RUN * rate) / 2);
    const pools = [new Workers(1), new Workers(2)];
    for (const workers of pools) await run(scenario, { trials, workers });
    // Taking turns spreads a slow spell of the machine over all three.
    let [inC, one, two] = [0, 0, 0];
    for (let repeat = 0; repeat < REPEATS; repeat++) {
      inC = Math.max(inC, c(trials).rate);
      one = Math.max(one, trials / (await fastest(() => run(scenario, { trials, workers: pools[0] }), 1)));
      two = Math.max(
        two,
        (2 * trials) / (await fastest(() => run(scenario, { trials: 2 * trials, workers: pools[1] }), 1)),
      );
    }
    await Promise.all(pools.map((workers) => workers.close()));

    const cNeeds = (variance * (Z / PRECISION) ** 2) / inC;
    const salvoNeeds = command(`run ${file} --precision ${PRECISION} --workers 2`, cNeeds > 20 ? 1 : 2).seconds;
    product *= cNeeds / salvoNeeds;
    rows.push([
      name,
      thousands(inC),
      thousands(one),
      ratio(one / inC),
      ratio(two / one),
      seconds(cNeeds),
      seconds(salvoNeeds),
      ratio(cNeeds / salvoNeeds),
    ]);
  }
  return [...rows, ['geometric mean', '', '', '', '', '', '', ratio(product ** (1 / BASELINES.length))]];
}
