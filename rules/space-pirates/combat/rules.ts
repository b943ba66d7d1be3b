import type { Output } from '../../shared/keys.ts';
import type { RULES } from './kind.ts';

/** Ties and escalation (l. 20, steps 6 and 7), for the conflict and for the tactics that look ahead in it. */
export class ConflictRules {
  readonly healing: number;
  readonly lossAHit: number;
  readonly tieLoss: number;
  readonly escalationCost: number;
  private readonly escalatedLoss: number;
  private readonly escalatesFromZero: boolean;
  private readonly firstTieWins: boolean;
  private readonly laterTieWins: boolean;

  constructor(rules: Output<typeof RULES>) {
    this.healing = rules.pirate_die_healing;
    this.lossAHit = rules.toughness_per_hit;
    this.tieLoss = rules.tie_loss;
    this.escalationCost = rules.escalation_cost;
    this.escalatedLoss = rules.escalated_loss;
    this.escalatesFromZero = rules.escalate_from_zero;
    this.firstTieWins = rules.tie !== 'attacker-loses';
    this.laterTieWins = rules.tie === 'decisive';
  }

  /** Whether a tie wins the attacker the conflict. If not, it is a round that he loses. */
  tieWins(escalated: boolean): boolean {
    return escalated ? this.laterTieWins : this.firstTieWins;
  }

  /** What a loss comes to for one who escalates. */
  reduced(loss: number): number {
    return Math.min(loss, this.escalatedLoss);
  }

  mayEscalate(toughness: number, pirateDice: number, loss: number): boolean {
    return pirateDice >= this.escalationCost && toughness > (this.escalatesFromZero ? this.reduced(loss) : loss);
  }
}
