// The book's words for a ship and its crew. In a model each is its position in one of these lists.
// Positions that every attack reads are literals, which the build puts in place.

/** Streams of dice within a round, so that a variant or a mirrored trial rolls the same dice for the same things. */
export const MAIN_DICE = 0;
export const WRENCH_DICE = 1;
/** This and the next, by the seat of the ship that was rocked. */
export const DAMAGE_DICE = 2;
export const CASUALTY_DICE = 4;

/** Above any Health. */
export const UNSCATHED = 0x3fffffff;

export const MODES = ['fire', 'maneuver', 'override', 'trickbag'] as const;
export const FIRE = 0;
export const MANEUVER = 1;
export const OVERRIDE = 2;
export const TRICKBAG = 3;
/** A set of modes has a bit for each. */
export const ALL_MODES = 0b1111;

/** The first four fight the mode in the same position. */
export const POSTS = ['gunner', 'pilot', 'hailer', 'stratco', 'wrench', 'medic'] as const;
export const GUNNER = 0;
export const PILOT = 1;
export const STRATCO = 3;
export const WRENCH = 4;
export const MEDIC = 5;

/** By post. */
export const ABILITIES = [
  'battle_console',
  'helm_control',
  'communications_intercept',
  'naval_tactics',
  'systems_repair',
  'medic',
] as const;

export const SPECS = [
  'fire-dish',
  'fire-take',
  'maneuver-dish',
  'maneuver-take',
  'override-dish',
  'override-take',
  'trickbag-dish',
  'trickbag-take',
] as const;
export type Spec = (typeof SPECS)[number];

export const dishOf = (mode: number): number => mode << 1;
export const takeOf = (mode: number): number => (mode << 1) | 1;
/** Which way a spec moves as it gets worse: Dishing It falls and Taking It rises. */
export const worsening = (spec: number): number => 2 * (spec & 1) - 1;

/** A spec as a scenario's key: `fire_dish`. */
export function specKey(spec: Spec): `${(typeof MODES)[number]}_${'dish' | 'take'}` {
  return spec.replace('-', '_') as ReturnType<typeof specKey>;
}

export const TESTS = [
  'casualty',
  'consciousness',
  'wrench',
  'helm',
  'ambush',
  'spiker',
  'gunnery',
  'evacuation',
  'shuttle',
  'sense-trouble',
  'design',
  'public-relations',
] as const;
export const [
  CASUALTY_TEST,
  CONSCIOUSNESS_TEST,
  WRENCH_TEST,
  HELM_TEST,
  AMBUSH_TEST,
  SPIKER_TEST,
  GUNNERY_TEST,
  EVACUATION_TEST,
  SHUTTLE_TEST,
  SENSE_TROUBLE_TEST,
  DESIGN_TEST,
  PUBLIC_RELATIONS_TEST,
] = TESTS.keys();

/** When to spend Probability Override. */
export const OVERRIDING = ['never', 'vital', 'always'] as const;
export const [, WHEN_VITAL, ALWAYS] = OVERRIDING.keys();
