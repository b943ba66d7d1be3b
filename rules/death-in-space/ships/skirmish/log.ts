import type { Log } from '../../../../sim/index.ts';
import { edgeInWords } from '../../checks.ts';
import { BOARD, BREACH, DISTANCES, EMP } from '../terms.ts';
import type { CrewMember } from './crew-member.ts';
import type { Module } from './module.ts';
import type { Ship } from './ship.ts';
import { ACTIONS, IN_THE_FIGHT, INITIATIVE } from './terms.ts';

const DEEDS: Partial<Record<(typeof ACTIONS)[number], string>> = {
  maneuver: 'tries a risky maneuver',
  flee: 'tries to flee',
  jump: 'tries to jump across',
  'hold-on': 'tries to hold on',
  hack: 'tries to hack the enemy',
  stealth: 'tries to close unnoticed',
};

const DISASTERS = [
  'leaking oxygen explodes, and its maximum condition falls',
  'every system shuts down',
  'the fuel tank explodes',
  'the artificial gravity shorts out',
  'the hull is breached',
  'the main computer is destroyed',
  'a fire breaks out',
  'the engine runs away',
  'the heating fails',
  'the water tank bursts',
  'a module is damaged',
];

const FATES = ['', 'is broken', 'has got away', 'is boarded', 'is adrift without fuel'];

export class SkirmishLog {
  constructor(private readonly log: Log) {}

  opposes(ship: Ship, action: number, total: number): void {
    this.log.say(`${ship.name} ${action === INITIATIVE ? 'rolls for the first turn' : 'gives chase'}: ${total}.`);
  }

  opens(ship: Ship): void {
    this.log.say(`${ship.name} opens, at ${DISTANCES[ship.space.distance]} distance.`);
  }

  sneaksUp(): void {
    this.log.say('The stealth hull slips in to boarding distance.');
  }

  laysMines(ship: Ship, mines: Module): void {
    this.log.say(`${ship.name} lays its ${mines.name}: ${mines.stock}.`);
  }

  mine(ship: Ship, mines: Module): void {
    this.log.say(`A mine of ${ship.name} goes off (${mines.stock} left).`);
  }

  losesTurn(ship: Ship): void {
    this.log.say(`${ship.name} is shut down, and loses its turn.`);
  }

  commands(member: CrewMember, obeys: boolean): void {
    this.say(member, `an AI, ${obeys ? 'obeys' : 'refuses'} the command`, ',');
  }

  plating(ship: Ship, plating: Module, dr: number): void {
    this.log.say(`The ${plating.name} of ${ship.name} makes its DR ${dr}.`);
  }

  rolls(member: CrewMember, action: number, edge: number, aiBonus: number, total: number, target: number): void {
    const deed = DEEDS[ACTIONS[action]] ?? `${ACTIONS[action] === 'gun' ? 'fires' : 'uses'} the ${member.module?.name}`;
    const help = aiBonus > 0 ? ` (+${aiBonus} from the AI)` : '';
    this.say(
      member,
      `${deed}${edgeInWords(edge)}: ${total}${help}, needing ${target}${total < target ? ', and fails' : ''}`,
    );
  }

  moves(ship: Ship, from: number): void {
    const { distance } = ship.space;
    this.log.say(`${ship.name} ${distance < from ? 'closes' : 'pulls back'} to ${DISTANCES[distance]} distance.`);
  }

  burns(ship: Ship, fuel: number): void {
    this.log.say(`${ship.name} loses ${fuel} fuel (${ship.fuel} left).`);
  }

  grapples(ship: Ship): void {
    this.log.say(`${ship.name} attaches itself to ${ship.enemy.name}.`);
  }

  pullsAway(ship: Ship): void {
    this.log.say(`${ship.name} pulls against the grapplers.`);
  }

  heldFast(ship: Ship): void {
    this.log.say(`The harpoon holds ${ship.name} in place.`);
  }

  cutsLoose(ship: Ship): void {
    this.log.say(`${ship.name} has welded off the hooks.`);
  }

  hits(target: Ship, damage: number, isCritical: boolean, isTop: boolean): void {
    const top = isTop ? `, the most it can do: ${target.name} is down to condition ${target.condition}` : '';
    this.log.say(`A ${isCritical ? 'critical ' : ''}hit for ${damage}${top}.`);
  }

  strikes(target: Ship, { use, name }: Module): void {
    const results = {
      [BOARD]: `puts boarders into ${target.name}`,
      [EMP]: `disables ${target.name} (turns to lose: ${target.lostTurns})`,
      [BREACH]: `leaves holes in ${target.name} large enough to climb through`,
    };
    this.log.say(`The ${name} ${results[use] ?? `holds ${target.name} for ${target.hooked} minutes`}.`);
  }

  lockedOut(ship: Ship, module: Module): void {
    this.log.say(`${ship.name} is locked out of its ${module.name}.`);
  }

  lands(boarder: CrewMember): void {
    const next = boarder.welding > 0 ? `, with ${boarder.welding} minutes of welding ahead` : ' and climbs in';
    this.say(boarder, `lands on the hull${next}`);
  }

  welds(boarder: CrewMember): void {
    this.say(boarder, boarder.welding > 0 ? `welds on (${boarder.welding} minutes to go)` : 'is through the hull');
  }

  overboard(boarder: CrewMember): void {
    this.say(boarder, 'drifts off into space');
  }

  damaged(ship: Ship, damage: number): void {
    this.log.say(`${ship.name} takes ${damage} frame damage (${ship.frame}% left).`);
  }

  disaster(ship: Ship, row: number): void {
    this.log.say(`Disaster on ${ship.name}: ${DISASTERS[row - 1]}.`);
  }

  smothered(ship: Ship): void {
    this.log.say(`Foam saves the condition of ${ship.name}.`);
  }

  losesCondition(ship: Ship): void {
    this.log.say(`${ship.name} is down to condition ${ship.condition}.`);
  }

  moduleDamaged(ship: Ship, module: Module): void {
    this.log.say(`${ship.name} can no longer use its ${module.name}.`);
  }

  ends(ships: readonly Ship[]): void {
    const fates = ships.filter(({ fate }) => fate !== IN_THE_FIGHT).map(({ name, fate }) => `${name} ${FATES[fate]}`);
    this.log.say(`${fates.join(', and ') || 'Neither ship can settle it'}.`);
  }

  wear(ship: Ship): void {
    this.log.say(
      `The strain ${ship.worn > 0 ? `costs ${ship.name} ${ship.worn} condition` : `does ${ship.name} no harm`}.`,
    );
  }

  private say({ name, ship }: CrewMember, deed: string, pause = ''): void {
    this.log.say(`On ${ship.name}, ${name}${pause} ${deed}.`);
  }
}
