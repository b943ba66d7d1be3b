import type { Log } from '../../../../sim/index.ts';
import type { Fighter, Team } from './fighter.ts';

const VERBS = ['swings at', 'fires NLD at', 'shoots to kill at'];

/** A fight in the game's words. */
export class CombatLog {
  constructor(private readonly log: Log) {}

  /** `does` finishes a sentence that begins with the name. */
  tell({ name }: Fighter | Team, does: string): void {
    this.log.say(`${name} ${does}.`);
  }

  attack(attacker: Fighter, target: Fighter, way: number, spend: number, roll: number): void {
    this.tell(attacker, `${VERBS[way]} ${target.name}, spending ${spend} and rolling ${roll}`);
  }

  verdict(result: number, difficulty: number): void {
    this.log.say(`That is ${result} against ${difficulty}: ${result >= difficulty ? 'a hit' : 'a miss'}.`);
  }

  test(fighter: Fighter, to: string, spend: number, roll: number, difficulty: number): void {
    this.tell(fighter, `tries to ${to} against Difficulty ${difficulty}, spending ${spend} and rolling ${roll}`);
  }

  damageRoll(attacker: Fighter, damage: number): void {
    this.tell(attacker, `deals ${damage} damage`);
  }

  loss(victim: Fighter, damage: number): void {
    this.tell(victim, damage > 0 ? `loses ${damage} Health, leaving ${victim.health}` : 'is unharmed');
  }

  consciousness(victim: Fighter, strain: number): void {
    const strains = strain > 0 ? `strains for ${strain} Health and ` : '';
    this.tell(victim, `${strains}${victim.down ? 'passes out' : 'stays conscious'}`);
  }

  fall(victim: Fighter): void {
    this.tell(victim, victim.dead ? 'is dead' : 'is out of the fight');
  }

  firstAid(medic: Fighter, patient: Fighter, points: number): void {
    this.tell(medic, `spends ${points} Medic on ${patient.name}, who is now at ${patient.health} Health`);
  }

  end(winner: Team | undefined): void {
    this.log.say(winner ? `The fight goes to ${winner.name}.` : 'Nobody is left standing.');
  }
}
