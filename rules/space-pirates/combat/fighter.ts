import { type Events, type Hooks, settable, type Table } from '../../../sim/index.ts';
import type { Style } from '../../shared/tactics.ts';
import {
  CHARACTER_VALUES,
  Character,
  type CharacterPlan,
  DICE_IN_HAND,
  HITS_IN_HAND,
  LOSS_IN_HAND,
  Losses,
} from '../character.ts';

/** As `fixedHits`: this one rolls. */
export const ROLLS = -1;

export interface FighterPlan extends CharacterPlan {
  /** The hits that an obstacle always scores (l. 23). */
  readonly fixedHits: number;
  readonly reserve: number;
  /** 1, 0 or left to the style. */
  readonly escalate: number;
}

export interface BandPlan {
  readonly name: string;
  readonly style: Style;
  readonly members: readonly FighterPlan[];
}

type Stats = Character & Pick<Fighter, 'attacks' | 'reserve' | 'escalate'>;

export const CONFLICT_EVENTS = {
  values: {
    ...CHARACTER_VALUES,
    attacks: { about: 'Is on the attacking side', type: 'flag', get: (fighter) => fighter.attacks },
    'tactics.reserve': settable<Stats>('reserve', 'Pirate dice kept out of the first roll', { min: 0 }),
    'tactics.escalate': {
      about: 'Whether to escalate a lost first round',
      type: 'flag',
      get: (fighter) => fighter.escalate,
      set: (fighter, value) => {
        fighter.escalate = value;
      },
    },
  },
  events: {
    'round-start': {
      about: 'A round begins, before any pirate die is spent',
      details: { escalated: { about: 'The conflict has been escalated', type: 'flag' } },
    },
    'before-roll': { about: 'The pool is gathered', inHand: DICE_IN_HAND },
    'after-roll': { about: 'The pool is rolled', inHand: HITS_IN_HAND },
    tie: { about: 'Both have the same hits' },
    'round-won': { about: 'This one has more hits', inHand: { ...LOSS_IN_HAND, about: 'What the enemy is to lose' } },
    escalated: { about: 'This one escalates the conflict' },
    hurt: { about: 'The character is about to lose toughness', inHand: LOSS_IN_HAND },
    down: { about: 'Toughness reaches 0' },
    'conflict-won': { about: 'This one beats the enemy' },
  },
} satisfies Events<Stats>;

type ConflictEvent = keyof typeof CONFLICT_EVENTS.events;

export class Fighter extends Character {
  readonly on: Hooks<Events<Fighter, ConflictEvent>>;
  readonly fixedHits: number;
  reserve: number;
  escalate: number;
  /** Beaten, or at 0. */
  out = false;

  constructor(
    plan: FighterPlan,
    readonly attacks: boolean,
    losses: Losses,
    table: Table,
  ) {
    super(plan, losses, table.log);
    this.fixedHits = plan.fixedHits;
    this.reserve = plan.reserve;
    this.escalate = plan.escalate;
    this.on = table.effects.bind<Fighter, ConflictEvent>(CONFLICT_EVENTS, this, plan.effects);
  }

  suffer(loss: number, enemy: Fighter): void {
    this.lose(this.on.hurt?.(enemy, loss) ?? loss);
  }
}

/** A side, whose members step up one after another. */
export class Band {
  readonly name: string;
  readonly members: Fighter[];
  readonly losses = new Losses();
  /** The position of the one in the conflict. */
  at = 0;
  standing = 0;

  constructor(
    plan: BandPlan,
    readonly position: number,
    attacks: boolean,
    table: Table,
  ) {
    this.name = plan.name;
    this.members = plan.members.map((member) => new Fighter(member, attacks, this.losses, table));
  }

  get champion(): Fighter {
    return this.members[this.at];
  }

  start(): void {
    const { members } = this;
    for (let i = 0; i < members.length; i++) {
      members[i].start();
      members[i].out = false;
    }
    this.at = 0;
    this.standing = members.length;
  }

  retire(member: Fighter): void {
    member.out = true;
    this.standing--;
    while (this.standing > 0 && this.champion.out) this.at++;
  }
}
