/**
 * Keeps a function out of specialised rules, which call it as it is. That is for a cache or a table filled on demand,
 * since nothing else in a trial allocates. It gives a number or an object, and neither it nor that object's methods
 * may change anything that rules read, except the elements of typed arrays. Reading what play changes is slow
 * from there, so a frequent call should be given numbers.
 */
export function asIs<Work extends (...args: never[]) => unknown>(work: Work): Work {
  // A bound function has no source to specialise.
  return work.bind(undefined) as Work;
}
