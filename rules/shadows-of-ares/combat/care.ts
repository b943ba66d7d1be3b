import type { Dice } from '../../../sim/index.ts';
import { BY_STYLE } from '../../shared/tactics.ts';
import { FAIL, FULL, PARTIAL, type Rolls, WILD } from '../rolls/rolls.ts';
import type { Fighter } from './fighter.ts';
import type { CombatLog } from './log.ts';
import type { CareRules } from './rules.ts';
import type { Squad } from './squad.ts';
import { canReach, chooseMedic, SELF } from './tactics.ts';
import { FESTERED, FRESH, isRegular, OPEN, PERMANENT, STABLE, stageOf, TURNING } from './wounds.ts';

export interface CarePlan {
  /** Hours. */
  readonly care_delay: number;
  readonly care_interval: number;
  readonly critical_tries: number;
  /** Whether there is time to see regular wounds out. */
  readonly lull: boolean;
}

export const HEALED = -1;

/** Medicine for one side, until none of its wounds is getting worse (l. 33-35). */
export class Care {
  private medic = 0;
  private patient = 0;
  /** On the wound in hand: rolls if it is critical, and hours if it is regular. */
  private spent = 0;
  private readonly freshTries: number;
  private readonly turningTries: number;
  private readonly hours: number;
  /** Whether the dead get no care, and neither they nor the insane give it. The plain procedure sees every wound out. */
  private readonly mindsTheLost: boolean;

  constructor(
    private readonly squad: Squad,
    private readonly plan: CarePlan,
    private readonly rules: CareRules,
    private readonly rolls: Rolls,
    private readonly log: CombatLog | undefined,
  ) {
    const treat = squad.plan.orders.treat !== 0;
    this.mindsTheLost = squad.plan.orders.style !== 'plain';
    this.hours = treat ? rules.worsening_hours - plan.care_delay : 0;
    this.freshTries = treat && plan.care_delay * 60 < rules.critical_minutes ? plan.critical_tries : 0;
    this.turningTries = this.hours > 0 ? plan.critical_tries : 0;
  }

  start(): void {
    this.medic = this.patient = this.spent = 0;
  }

  /** Wounds hinder the medic as they stand now, however the care goes. */
  begin(): void {
    const { fighters, plan } = this.squad;
    for (let i = 0; i < fighters.length; i++) {
      fighters[i].careBonus = fighters[i].medicine + plan.medkit - fighters[i].wounds.penalty;
    }
    this.medic = chooseMedic(fighters, plan.orders.medic);
  }

  /** Plays up to the end of the next roll. Says whether there was one. */
  step(dice: Dice): boolean {
    const { fighters } = this.squad;
    while (this.patient < fighters.length) {
      const patient = fighters[this.patient];
      const sort =
        patient.absent || (patient.dead && this.mindsTheLost)
          ? -1
          : patient.wounds.first(TURNING, this.plan.lull ? STABLE : OPEN);
      if (sort < 0) this.patient++;
      else if (sort >= OPEN ? this.tendRegular(dice, patient, sort) : this.tendCritical(dice, patient, sort))
        return true;
    }
    return false;
  }

  /** One Medicine roll, which removes the wound if it is good enough. Gives the tier, or `HEALED`. */
  treat(dice: Dice, patient: Fighter, sort: number): number {
    const medic = this.medicFor(patient);
    const tier = this.rolls.make(
      dice,
      medic.careBonus,
      medic.on['before-medicine'],
      medic.on['after-medicine'],
      patient,
    );
    this.log?.medicine(medic, patient, sort);
    if (tier < (isRegular(sort) ? FULL : WILD)) return tier;
    patient.wounds.remove(sort);
    this.squad.totals.healed++;
    this.log?.healed();
    return HEALED;
  }

  /** Whether anyone is left to treat this patient. */
  hasMedicFor(patient: Fighter): boolean {
    return !this.mindsTheLost || (this.medic >= 0 && this.medicFor(patient).canGiveCare);
  }

  private medicFor(patient: Fighter): Fighter {
    return this.squad.plan.orders.medic === SELF ? patient : this.squad.fighters[this.medic];
  }

  private isWorthARoll(patient: Fighter, tier: number): boolean {
    if (!this.hasMedicFor(patient)) {
      this.log?.untended(patient);
      return false;
    }
    const medic = this.medicFor(patient);
    if (this.squad.plan.orders.treat !== BY_STYLE || canReach(medic, tier, this.rolls)) return true;
    this.log?.hopeless(medic, patient);
    return false;
  }

  private tendCritical(dice: Dice, patient: Fighter, sort: number): boolean {
    const tries = stageOf(sort) === FRESH ? this.freshTries : this.turningTries;
    if (this.spent < tries && this.isWorthARoll(patient, WILD)) {
      this.spent = this.treat(dice, patient, sort) === HEALED ? 0 : this.spent + 1;
      return true;
    }
    this.spent = 0;
    patient.wounds.advance(sort, PERMANENT);
    this.squad.totals.permanent++;
    this.log?.permanent(patient, sort);
    if (this.mindsTheLost && !patient.canGiveCare)
      this.medic = chooseMedic(this.squad.fighters, this.squad.plan.orders.medic);
    return false;
  }

  private tendRegular(dice: Dice, patient: Fighter, sort: number): boolean {
    if (this.spent >= this.hours || !this.isWorthARoll(patient, PARTIAL)) {
      this.spent = 0;
      patient.wounds.advance(sort, this.rules.progressed_permanent ? TURNING : FESTERED);
      this.squad.totals.progressed++;
      this.log?.progressed(patient);
      return false;
    }
    const tier = this.treat(dice, patient, sort);
    // At least an hour goes by, or a hopeless medic would never be done.
    this.spent = tier === FAIL ? this.spent + Math.max(1, this.rules.mishap_hours + this.plan.care_interval) : 0;
    if (tier === PARTIAL) {
      patient.wounds.advance(sort, STABLE);
      this.log?.stable();
    }
    return true;
  }
}
