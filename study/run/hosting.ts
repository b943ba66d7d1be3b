import { WORTH_IT } from '../../workers/player.ts';
import type { Survey } from './job.ts';
import { likelyTrials, mostTrials } from './precision.ts';
import type { Manner } from './sample.ts';

/** A question with this many trials for each worker keeps them all busy by itself. */
const LONG = 200_000;
const EXAMPLES = 16;
const GOLDEN = (Math.sqrt(5) - 1) / 2;
/** Each is specialised before any is played. */
const MOST_VARIANTS_HOSTED = 8;

type AimedSurvey = Survey & Required<Pick<Survey, 'aim'>>;

/** Long questions are taken two at a time, so that the workers can keep the rules that they have specialised. */
export function isLong({ count, aim }: Pick<AimedSurvey, 'count' | 'aim'>, workers: number): boolean {
  return count <= 2 || mostTrials(aim) >= LONG * workers;
}

/** A few questions from all over a survey of many short ones, if it is worth specialising the rules for. */
export function examplesOf(survey: AimedSurvey, workers: number): Manner['examples'] {
  const { count, aim } = survey;
  const trials = (count * likelyTrials(aim)) / workers;
  if (isLong(survey, workers) || trials < WORTH_IT.trials || aim.method === 'exact') return undefined;
  // Steps of the golden ratio fall in step with no axis of a sweep.
  const indices = new Set(Array.from({ length: EXAMPLES }, (_, i) => Math.floor(count * ((i * GOLDEN) % 1))));
  const examples = Array.from(indices, (index) => survey.question(index).cases.map(({ plan }) => plan));
  return examples[0].length <= MOST_VARIANTS_HOSTED ? examples : undefined;
}
