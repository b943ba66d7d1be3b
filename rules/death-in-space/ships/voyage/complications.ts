import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import { rowOf } from '../../../shared/tables.ts';
import type { Craft } from './craft.ts';
import type { VoyageLog } from './log.ts';
import { BRIDGING_MALFUNCTIONS, CRYOPOD_MALFUNCTIONS, ENCOUNTERS, JOURNEYS, type VoyagePlan } from './plan.ts';
import { COMPLICATIONS } from './tables.ts';

const [, WEAR, ENCOUNTER, MALFUNCTION] = COMPLICATIONS.keys();

// The malfunctions that have numbers, p. 49.
const POD_CORRUPTS = CRYOPOD_MALFUNCTIONS.indexOf('corruption');
const DEAD_SPACE = BRIDGING_MALFUNCTIONS.indexOf('dead-space');
const BETWEEN_DIMENSIONS = BRIDGING_MALFUNCTIONS.indexOf('between-dimensions');

export class Complications {
  private readonly table: readonly number[];
  private readonly encounters: readonly number[];
  private readonly malfunctions: readonly number[];
  private readonly die: Pool;
  private readonly encounterDie: Pool;
  private readonly malfunctionDie: Pool;
  private readonly deadSpaceDie: Pool;

  constructor(
    private readonly plan: VoyagePlan,
    private readonly craft: Craft,
    private readonly log: VoyageLog | undefined,
  ) {
    const { rules, setup } = plan;
    const tables = [rules.local_complications, rules.system_complications, rules.galaxy_complications];
    this.table = tables[JOURNEYS.indexOf(setup.journey)].map((row) => COMPLICATIONS.indexOf(row));
    this.encounters = rules.encounter_types.map((row) => ENCOUNTERS.indexOf(row));
    this.malfunctions =
      setup.by === 'cryosleep'
        ? rules.cryopod_malfunctions.map((row) => CRYOPOD_MALFUNCTIONS.indexOf(row))
        : rules.bridging_malfunctions.map((row) => BRIDGING_MALFUNCTIONS.indexOf(row));
    this.die = poolOf(rules.complication_die);
    this.encounterDie = poolOf(rules.encounter_die);
    this.malfunctionDie = poolOf(rules.malfunction_die);
    this.deadSpaceDie = poolOf(rules.dead_space_die);
  }

  /** Gives whether a sleeper was corrupted. */
  roll(dice: Dice): boolean {
    const { craft, table } = this;
    const rolled = dice.roll(this.die);
    const result = table[rowOf(craft.on.complication?.(undefined, rolled) ?? rolled, table.length)];
    if (result === MALFUNCTION) return this.malfunction(dice);
    if (result === WEAR) {
      craft.loseCondition(this.plan.rules.complication_condition);
      this.log?.wearsOut();
    } else if (result === ENCOUNTER) {
      const type = this.encounters[rowOf(dice.roll(this.encounterDie), this.encounters.length)];
      craft.logbook.encounters[type]++;
      this.log?.meets(type);
    } else this.log?.isQuiet();
    return false;
  }

  private malfunction(dice: Dice): boolean {
    const { craft } = this;
    const { by } = this.plan.setup;
    const row = this.malfunctions[rowOf(dice.roll(this.malfunctionDie), this.malfunctions.length)];
    craft.logbook.malfunctions++;
    this.log?.malfunction(by, row);
    if (by === 'cryosleep') return row === POD_CORRUPTS;
    if (row === BETWEEN_DIMENSIONS) craft.lost = true;
    if (row === DEAD_SPACE) {
      const delays = this.plan.rules.dead_space_hours;
      const hours = delays[rowOf(dice.roll(this.deadSpaceDie), delays.length)];
      craft.logbook.hours += hours;
      this.log?.isDelayed(hours);
    }
    return false;
  }
}
