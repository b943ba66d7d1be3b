import type { Log } from '../../../../sim/index.ts';
import { edgeInWords } from '../../checks.ts';
import type { Fighter } from './fighter.ts';
import { DISSOLVE, HYPNOTIZE, STEAL_MEMORY, SWALLOW, type TrapPlan } from './plan.ts';
import type { Team } from './team.ts';
import type { Weapon } from './weapon.ts';

interface AttackRoll {
  readonly edge: number;
  readonly risky: boolean;
  readonly total: number;
  readonly dr: number;
  readonly hit: boolean;
  readonly critical: boolean;
}

const BONUSES = [
  'a cosmic mutation',
  'extra hit points',
  'a heavy EVA suit',
  'a pistol',
  'a guard animal',
  'a companion',
];

/** For each peril: the check, and what passing and failing it mean. */
const CHECKS = [
  ['a death check', 'is stable but unconscious', 'fails'],
  ['to resist', 'succeeds', 'fails'],
  ['DEX', 'gets clear', 'is caught'],
  ['BDY for lack of air', 'holds on', 'fails'],
];

const SPECIALS: Record<number, string> = {
  [DISSOLVE]: 'covers % in ichor',
  [STEAL_MEMORY]: 'conjures a memory before %',
  [HYPNOTIZE]: 'shows % a nightmare',
  [SWALLOW]: 'tries to swallow %',
};

const spaced = (id: string): string => id.replaceAll('-', ' ');
const signed = (value: number): string => (value < 0 ? `${value}` : `+${value}`);
const counted = (count: number, unit: string): string => `${count} ${unit}${count === 1 ? '' : 's'}`;

function means({ id }: Weapon): string {
  if (id === 'natural') return '';
  if (id === 'unarmed') return ' bare-handed';
  return ` with the ${spaced(id)}${id === 'melee' || id === 'throwing' ? ' weapon' : ''}`;
}

export class CombatLog {
  constructor(private readonly log: Log) {}

  rolled(who: Fighter): void {
    const abilities = `BDY ${signed(who.bdy)}, DEX ${signed(who.dex)}, SVY ${signed(who.svy)}, TEC ${signed(who.tec)}`;
    this.tell(who, `has ${who.hp} HP, ${abilities}`);
  }

  bonus(who: Fighter, bonus: number): void {
    this.tell(who, `gets ${BONUSES[bonus] ?? 'nothing'} as a starting bonus`);
  }

  joins(who: Fighter): void {
    this.tell(who, `has ${who.hp} HP`);
  }

  trap({ trigger, obstacle }: TrapPlan, goesOff: boolean): void {
    const trap = [trigger, obstacle].flatMap((part) => (part ? [spaced(part.id)] : [])).join(', ');
    this.log.say(`A trap (${trap}) ${goesOff ? 'goes off' : 'fails to go off'}.`);
  }

  disabled(who: Fighter, how: string, turns: number): void {
    this.tell(who, `is ${how} for ${counted(turns, 'turn')}`);
  }

  opens(team: Team): void {
    this.log.say(`The first move goes to ${team.name}.`);
  }

  attack(who: Fighter, weapon: Weapon, target: Fighter, { edge, risky, total, dr, hit, critical }: AttackRoll): void {
    const attacks = `${risky ? 'makes a risky attack on' : 'attacks'} ${target.name}${means(weapon)}`;
    const outcome = hit ? `a ${critical ? 'critical ' : ''}hit` : 'a miss';
    this.tell(who, `${attacks}: ${total}${edgeInWords(edge)} against DR ${dr}, ${outcome}`);
  }

  counter(who: Fighter): void {
    this.tell(who, 'counterattacks');
  }

  divided(who: Fighter, damage: number): void {
    this.tell(who, `has ${damage} damage to divide`);
  }

  wound(who: Fighter, damage: number): void {
    this.tell(who, `takes ${damage} damage (${who.hp} HP left)`);
  }

  unhurt(who: Fighter): void {
    this.tell(who, 'takes no damage');
  }

  leak(who: Fighter): void {
    this.tell(who, `has ${counted(who.plight.oxygen, 'step')} of oxygen left`);
  }

  check(who: Fighter, peril: number, edge: number, passed: boolean): void {
    const [check, success, failure] = CHECKS[peril];
    this.tell(who, `rolls ${check}${edgeInWords(edge)} and ${passed ? success : failure}`);
  }

  stubborn(who: Fighter): void {
    this.tell(who, 'will not give up');
  }

  dies(who: Fighter): void {
    this.tell(who, 'is dead');
  }

  suffocates(who: Fighter): void {
    this.tell(who, 'suffocates, with nobody left to help');
  }

  morale(who: Fighter, flees: boolean): void {
    this.tell(who, `tests morale ${who.ml} and ${flees ? 'flees' : 'fights on'}`);
  }

  corruption(who: Fighter, hurts: boolean): void {
    this.tell(who, hurts ? 'will feel every wound more keenly' : 'is marked for life, but fights no worse');
  }

  wear(who: Fighter, worn: boolean): void {
    const fate = who.condition > 0 ? `wears to condition ${who.condition}` : 'breaks';
    this.log.say(`${who.name}'s weapon ${worn ? fate : 'holds up'}.`);
  }

  reload(who: Fighter): void {
    this.tell(who, 'reloads');
  }

  hide(who: Fighter): void {
    this.tell(who, 'keeps in full cover');
  }

  noTarget(who: Fighter): void {
    this.tell(who, 'waits for a target');
  }

  lostTurn(who: Fighter): void {
    this.tell(who, 'spends the turn recovering');
  }

  charge(who: Fighter, target: Fighter, meters: number): void {
    this.tell(who, `runs ${meters} m to ${target.name}`);
  }

  closeIn(who: Fighter, gap: number): void {
    this.tell(who, gap > 0 ? `closes to ${gap} m` : 'has nobody else in reach');
  }

  fallBack(who: Fighter, meters: number): void {
    this.tell(who, `falls back ${meters} m`);
  }

  mutation(who: Fighter, mutation: string): void {
    this.tell(who, `activates ${spaced(mutation)} (${counted(who.voidPoints, 'void point')} left)`);
  }

  healed(who: Fighter, amount: number): void {
    this.tell(who, `heals ${amount} HP (${who.hp} now)`);
  }

  special(creature: Fighter, target: Fighter): void {
    this.tell(creature, SPECIALS[creature.special].split('%').join(target.name));
  }

  stupor(who: Fighter): void {
    this.tell(who, 'falls into a stupor');
  }

  dazed(who: Fighter): void {
    this.tell(who, 'loses the memory, and is dazed');
  }

  swallowed(who: Fighter, rounds: number): void {
    this.tell(who, `is swallowed, with ${counted(rounds, 'round')} to live`);
  }

  digested(who: Fighter): void {
    this.tell(who, 'dies inside the creature');
  }

  freed(who: Fighter): void {
    this.tell(who, 'is cut free');
  }

  private tell(who: Fighter, deed: string): void {
    this.log.say(`${who.name} ${deed}.`);
  }
}
