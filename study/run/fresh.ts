import { type AdventurePlan, sceneAlone } from '../../sim/adventure/adventure.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Answer, Estimate } from './answer.ts';
import type { Job } from './job.ts';
import { answerTo, type Finding } from './summarize.ts';

const RISKS = /^(through|win|any_death|all_dead|all_down|deaths|down|dead)$/;
const LEAST_TRIALS = 10_000;

/**
 * Adds to an adventure's answer each fight's risk for the party as it sets out, as `<scene>.fresh.*`. These are
 * there for comparison, so they get a tenth of the trials.
 */
export async function withFreshFights(
  answer: Answer,
  { question }: Finding,
  scenario: Scenario,
  job: Job,
): Promise<Answer> {
  const { draft } = scenario;
  const fightsOf = question.cases.map(({ plan }) => {
    const adventure: AdventurePlan = JSON.parse(plan);
    return adventure.scenes
      .filter(({ kind }) => draft.context.game.kinds[kind]?.side)
      .map((scene) => JSON.stringify(sceneAlone(adventure, scene)));
  });
  // Most variants leave most fights as they are.
  const fights = [...new Set(fightsOf.flat())];
  const { trials, method } = answer.outcomes[0].estimates[0];
  const survey = {
    count: fights.length,
    question: (i: number) => ({ values: { fight: i }, cases: [{ ...draft.seated(fights[i]), variant: 'fresh' }] }),
    aim:
      method === 'exact'
        ? { method }
        : { method, trials: Math.max(Math.min(trials, LEAST_TRIALS), Math.ceil(trials / 10)) },
    span: [1, 1] as const,
    skipsCurves: true,
  };
  const risks = new Map<string, Estimate[]>();
  for await (const finding of job.findings(survey)) {
    const { estimates } = answerTo(finding, false).outcomes[0];
    risks.set(fights[Number(finding.question.values.fight)], estimates.filter(isRisk).map(asFresh));
  }
  return {
    ...answer,
    outcomes: answer.outcomes.map((outcome, i) => ({
      ...outcome,
      estimates: [...outcome.estimates, ...fightsOf[i].flatMap((fight) => risks.get(fight) ?? [])],
    })),
  };
}

const isRisk = ({ scene, side, measure }: Estimate): boolean => !!scene && side !== 'enemy' && RISKS.test(measure);

function asFresh(estimate: Estimate): Estimate {
  const { scene = '', name, measure, label } = estimate;
  return {
    ...estimate,
    name: `${scene}.fresh${name.slice(scene.length)}`,
    measure: `fresh.${measure}`,
    label: `${label}, when met fresh`,
  };
}
