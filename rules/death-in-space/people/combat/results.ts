import type { Measure, Sheet } from '../../../../sim/index.ts';
import { damageIn, ending, reportCasualties, reportFight, STANDING } from '../../../shared/measures.ts';
import { CORRUPTIONS } from '../../checks.ts';
import type { CombatPlan } from './plan.ts';
import type { Team } from './team.ts';

const DAMAGE = damageIn('hit points');
const CUT_DOWN = ending('cut_down', 'the last of a side goes down');
const FLED = ending('routed', 'the last of a side flees');
const ROUTED: Measure = { name: 'routed', label: 'Someone flees' };
const RELOADS: Measure = { name: 'reloads', label: 'Reloads', unit: 'clips' };
const CONDITION_LOST: Measure = { name: 'condition_lost', label: 'Weapon condition lost', unit: 'points' };
const MEMORIES_LOST: Measure = { name: 'memories_lost', label: 'Memories lost', unit: 'memories' };
const OXYGEN_LOST: Measure = { name: 'oxygen_lost', label: 'Oxygen lost', unit: 'steps' };

export class Results {
  private readonly countsOxygen: boolean;
  private readonly countsMemories: boolean;

  constructor(
    { setup, sides }: CombatPlan,
    private readonly teams: readonly Team[],
  ) {
    this.countsOxygen = setup.vacuum;
    this.countsMemories = sides
      .flatMap(({ members }) => members)
      .some(({ special, mutations }) => special === 'steal-memory' || mutations.includes('feedback-loop'));
  }

  track(out: Sheet): void {
    for (let side = 0; side < 2; side++) {
      const team = this.teams[side];
      out.about(team.name);
      out.count(DAMAGE, team.damage);
      out.count(STANDING, team.standing);
    }
  }

  report(out: Sheet, rounds: number): void {
    const { teams } = this;
    const firstStands = teams[0].standing > 0;
    const secondStands = teams[1].standing > 0;
    const stalemate = firstStands && secondStands;
    const fled = !stalemate && teams[firstStands ? 1 : 0].lastFled;
    reportFight(out, teams, firstStands === secondStands ? -1 : firstStands ? 0 : 1, stalemate, rounds);
    out.chance(CUT_DOWN, !stalemate && !fled);
    out.chance(FLED, fled);
    this.reportSide(out, teams[0]);
    this.reportSide(out, teams[1]);
  }

  private reportSide(out: Sheet, team: Team): void {
    const { members, tally } = team;
    reportCasualties(out, team.name, members);
    out.count(DAMAGE, team.damage);
    out.chance(ROUTED, team.routed);
    out.count(CORRUPTIONS, tally.corruptions);
    out.count(RELOADS, tally.reloads);
    out.count(CONDITION_LOST, tally.conditionLost);
    if (this.countsMemories) out.count(MEMORIES_LOST, tally.memoriesLost);
    if (this.countsOxygen) out.count(OXYGEN_LOST, tally.oxygenLost);
  }
}
