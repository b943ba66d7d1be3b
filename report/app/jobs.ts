/** The three ways in, by the page that does each. */
export const JOBS = [
  {
    page: 'check',
    short: 'Encounter',
    title: 'Check an encounter',
    question: 'Will it kill my party?',
    about:
      "Build the party and its opposition, for one fight or a whole adventure. See each character's risk, read a fight that goes wrong, and have the odds adjusted.",
  },
  {
    page: 'house-rule',
    short: 'House rule',
    title: 'Test a house rule',
    question: 'What does my change do?',
    about:
      'Move a rule away from the book, or add an ability of your own. Both versions are played on the same dice, so even a small difference shows.',
  },
  {
    page: 'compare',
    short: 'Compare',
    title: 'Compare ships and gear',
    question: 'Which one is best?',
    about:
      'Play every ship, weapon or creature against every other, rank them, and see what one more point of each stat is worth.',
  },
] as const;

/** As a comparison's `vary`: the stats are weighed, and no field is ranked. */
export const WEIGHTS = 'stat-weights';

/** The job that suits a scenario: one whose variants change rules or effects is about house rules. */
export function jobFor(text: string): string {
  return /^variants *:.*\b(rules|effects)\b/ms.test(text) ? 'house-rule' : 'check';
}
