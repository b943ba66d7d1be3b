import { type Dice, type Pool, poolOf } from '../../../../sim/index.ts';
import { type Fighter, NOBODY } from './fighter.ts';
import type { Fortune } from './fortune.ts';
import type { CombatLog } from './log.ts';
import { type CombatRules, DISSOLVE, HYPNOTIZE, SPECIAL, SWALLOW } from './plan.ts';
import type { Wounds } from './wounds.ts';

/** What creatures do beyond their attacks (pp. 94-96). */
export class Specials {
  private readonly dissolveDamage: Pool;
  private readonly swallowRounds: Pool;
  private readonly stuporTurns: number;
  private readonly missHypnotizes: boolean;

  constructor(
    rules: CombatRules,
    private readonly fortune: Fortune,
    private readonly wounds: Wounds,
    private readonly log: CombatLog | undefined,
  ) {
    this.dissolveDamage = poolOf(rules.dissolve_damage);
    this.swallowRounds = poolOf(rules.swallow_rounds);
    this.stuporTurns = rules.stupor_turns;
    this.missHypnotizes = rules.stupor_on === 'attack';
  }

  afterAttack(creature: Fighter, target: Fighter, hit: boolean, dice: Dice): void {
    if (!target.standing) return;
    const { special } = creature;
    if (special === HYPNOTIZE && (hit || this.missHypnotizes)) this.hypnotize(creature, target, dice);
    else if (special === DISSOLVE && hit) this.dissolve(creature, target, dice);
    else if (special === SWALLOW && hit) creature.plight.prey = target.at;
  }

  stealMemory(harpy: Fighter, target: Fighter, dice: Dice): void {
    this.log?.special(harpy, target);
    if (this.fortune.resists(target, target.svy, SPECIAL, dice)) return;
    target.lostTurns = this.stuporTurns;
    target.team.tally.memoriesLost++;
    this.log?.dazed(target);
  }

  /** A round passes for everyone inside the creature. */
  digest(creature: Fighter, dice: Dice): void {
    const { members } = creature.team.foes;
    for (let i = 0; i < members.length; i++) {
      const { plight } = members[i];
      if (plight.swallowedBy !== creature.at || --plight.digestion > 0) continue;
      this.perish(members[i]);
      this.wounds.putDown(members[i], dice);
    }
  }

  /** Gives whether the creature spent its turn on the one that it last hit. */
  swallows(creature: Fighter, dice: Dice): boolean {
    const { prey } = creature.plight;
    if (prey === NOBODY) return false;
    const victim = creature.team.foes.members[prey];
    creature.plight.prey = NOBODY;
    if (!victim.standing) return false;

    this.log?.special(creature, victim);
    if (this.fortune.resists(victim, victim.bdy, SPECIAL, dice)) return true;
    victim.plight.swallowedBy = creature.at;
    victim.plight.digestion = dice.roll(this.swallowRounds);
    victim.team.lastFled = false;
    victim.team.remove(victim);
    this.log?.swallowed(victim, victim.plight.digestion);
    return true;
  }

  perish(victim: Fighter): void {
    victim.plight.swallowedBy = NOBODY;
    victim.plight.digestion = 0;
    victim.team.damage += victim.hp;
    victim.hp = 0;
    victim.down = victim.dead = true;
    this.log?.digested(victim);
  }

  private hypnotize(spider: Fighter, target: Fighter, dice: Dice): void {
    if (target.lostTurns > 0) return;
    this.log?.special(spider, target);
    if (this.fortune.resists(target, target.svy, SPECIAL, dice)) return;
    target.lostTurns = this.stuporTurns;
    this.log?.stupor(target);
  }

  private dissolve(worm: Fighter, target: Fighter, dice: Dice): void {
    this.log?.special(worm, target);
    if (this.fortune.resists(target, target.bdy, SPECIAL, dice)) return;
    this.wounds.inflict(target, dice.roll(this.dissolveDamage), worm, dice);
  }
}
