import type { Pools } from '../pools.ts';

/** What a practised crew knows of a shot against a dodge, for every size of pool. */
export class Odds {
  private readonly span: number;
  private readonly overHits: Float64Array;
  private readonly margins: Float64Array;
  private readonly chances: Float64Array;

  constructor(
    private readonly pools: Pools,
    tieMargin: number,
  ) {
    const span = pools.most + 1;
    this.span = span;
    this.overHits = new Float64Array(span * span);
    this.margins = new Float64Array(span * span);
    this.chances = new Float64Array(span * span);
    for (let shot = 0; shot < span; shot++) {
      let over = 0;
      for (let hits = pools.most; hits >= 0; hits--) {
        const beats = pools.chanceOfAtLeast(shot, hits + 1);
        const ties = pools.chanceOfAtLeast(shot, hits) - beats;
        over += beats;
        this.overHits[shot * span + hits] = over + ties * tieMargin;
        for (let dodge = hits; dodge < span; dodge++) {
          const chance = pools.chanceOfAtLeast(dodge, hits) - pools.chanceOfAtLeast(dodge, hits + 1);
          this.margins[shot * span + dodge] += chance * (over + ties * tieMargin);
          this.chances[shot * span + dodge] += chance * (beats + ties * Math.sign(tieMargin));
        }
      }
    }
  }

  /** The mean margin of a shot over a dodge yet to be rolled, counting a miss as 0. */
  margin(shot: number, dodge: number): number {
    return this.margins[this.at(shot, dodge)];
  }

  /** The same over a dodge of so many hits. */
  marginOver(shot: number, hits: number): number {
    return this.overHits[this.at(shot, hits)];
  }

  chanceToHit(shot: number, dodge: number): number {
    return this.chances[this.at(shot, dodge)];
  }

  private at(row: number, column: number): number {
    return this.pools.held(row) * this.span + this.pools.held(column);
  }
}
