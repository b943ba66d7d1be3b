// The choices that a skirmish's schema, effects and model share.

/** What a crew member can roll for. */
export const ACTIONS = [
  'initiative',
  'maneuver',
  'flee',
  'pursue',
  'gun',
  'board',
  'emp',
  'harpoon',
  'breach',
  'throw',
  'hack',
  'stealth',
  'jump',
  'hold-on',
] as const;
export const [INITIATIVE, MANEUVER, FLEE, PURSUE] = ACTIONS.keys();
export const JUMP = ACTIONS.indexOf('jump');
export const HOLD_ON = ACTIONS.indexOf('hold-on');

export const RISKS = ['never', 'always'] as const;
export const [NEVER, ALWAYS] = RISKS.keys();

export const PILOT_ORDERS = ['listed', 'first', 'last'] as const;
export const [LISTED, , PILOT_LAST] = PILOT_ORDERS.keys();

export const BONUS_ROLLS = ['first', 'pilot', 'module'] as const;
export const [FIRST_ROLL, PILOTS_ROLL, MODULES_ROLL] = BONUS_ROLLS.keys();

/** In the order of the book's table, p. 59. */
export const DISASTERS = [
  'oxygen',
  'shutdown',
  'fuel-tank',
  'gravity',
  'hull-breach',
  'computer',
  'fire',
  'runaway',
  'heating',
  'water-tank',
  'module',
  'roll-again',
] as const;

/** How a ship is out of the fight. */
export const [IN_THE_FIGHT, BROKEN, FLED, BOARDED, ADRIFT] = [0, 1, 2, 3, 4];

/** Why a module does not work. */
export const [WORKING, LOCKED_OUT, DAMAGED] = [0, 1, 2];
