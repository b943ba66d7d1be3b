export const [SALVAGING, BUILDING, USING, FAILED, FINISHED] = [0, 1, 2, 3, 4];

/** A piece of work, and the item that comes of it. */
export class Job {
  stage = SALVAGING;
  donorsLeft = 0;
  scrapLeft = 0;
  salvage = 0;
  construction = 0;
  deconstruction = 0;
  woundPenalty = 0;
  /** The wanted component came from scrap. */
  isConverted = false;
  level = 0;
  failureRate = 0;
  isBroken = false;
  /** In an adventure, the position in the party of whoever does it. */
  member = 0;

  constructor(public name: string) {}
}
