import { BY_STYLE } from '../../../shared/tactics.ts';
import { least } from '../arithmetic.ts';
import type { Deck } from '../deck.ts';
import type { Officer } from '../officer.ts';
import { MEDIC, STRATCO, WRENCH } from '../terms.ts';
import type { SkirmishLog } from './log.ts';
import type { Rerolls } from './rerolls.ts';
import type { SkirmishRules } from './rules.ts';
import type { Warship } from './warship.ts';

/** Mop-Up Operations (pp. 91-92), which the attacker carries out. */
export class MopUp {
  private readonly heals: number;
  private readonly healsSelf: number;
  private readonly revives: boolean;
  private readonly base: number;
  private readonly hardAt: number;
  private readonly hardPenalty: number;
  private readonly harderAt: number;
  private readonly harderPenalty: number;
  private readonly freshPenalty: number;

  constructor(
    rules: SkirmishRules,
    private readonly deck: Deck,
    private readonly rerolls: Rerolls,
    private readonly log: SkirmishLog | undefined,
  ) {
    this.heals = rules.medic_heals;
    this.healsSelf = rules.medic_heals_self;
    this.revives = rules.medic_revives;
    this.base = rules.wrench_difficulty;
    this.hardAt = rules.wrench_hard_at;
    this.hardPenalty = rules.wrench_hard_penalty;
    this.harderAt = rules.wrench_harder_at;
    this.harderPenalty = rules.wrench_harder_penalty;
    this.freshPenalty = rules.wrench_fresh_penalty;
  }

  medicScramble(ship: Warship): void {
    const medic = ship.serving(MEDIC);
    const usable = medic.available() - ship.medicWaste;
    if (usable <= 0) return;
    const patient = ship.captain.patient(this.revives);
    if (patient === undefined) return;
    const most = least(usable, ship.captain.medicPoints(usable));
    if (most === 0) return;
    const rate = (patient === medic.holder ? this.healsSelf : this.heals) + (ship.boltOns?.pressurizes(patient) ?? 0);
    if (rate === 0) return;
    const points = least(most, ((patient.ceiling - patient.health + rate - 1) / rate) | 0);
    medic.spend(points + ship.medicWaste);
    this.treat(patient, ship.on['medic-scramble']?.(ship.enemy, points * rate) ?? points * rate);
    this.log?.treats(medic.holder, patient, points + ship.medicWaste);
  }

  private treat(patient: Officer, healing: number): void {
    patient.heal(healing);
    if (!patient.down || this.deck.injury.isHurt(patient)) return;
    patient.down = false;
    this.deck.injury.settle(patient);
  }

  wrenchScramble(ship: Warship, enemyTotal: number): void {
    const wrench = ship.serving(WRENCH);
    if (wrench.holder.down) return;
    const pressure =
      enemyTotal >= this.harderAt ? this.harderPenalty : enemyTotal >= this.hardAt ? this.hardPenalty : 0;
    const cooled = this.base + pressure + ship.wrenchPenalty + this.deck.repairPenalty(ship);
    const { captain } = ship;
    const spec = captain.specToMend(wrench, cooled + this.freshPenalty);
    if (spec < 0) return;
    const difficulty = (ship.fresh >> spec) & 1 ? cooled + this.freshPenalty : cooled;
    const spare = ship.orders.wrenchOutput === BY_STYLE ? captain.stratagem.spareOutput() : 0;
    const backer = captain.backsWrench && ship.coordinates ? ship.posts[STRATCO] : undefined;
    this.deck.mend(
      ship,
      wrench,
      spec,
      difficulty,
      spare,
      backer,
      captain.rerollsWrench && ship.coordinates ? this.rerolls : undefined,
    );
  }
}
