import { ABILITIES } from '../ships/terms.ts';

/** General abilities that only checks, repairs and a skirmish's side tests use. */
export const OTHER_ABILITIES = [
  'systems_design',
  'shuttle_craft',
  'ground_craft',
  'public_relations',
  'business_affairs',
  'preparedness',
  'surveillance',
  'filch',
  'viro_manipulation',
  'probability_override',
] as const;

/** Every pool that a Laser carries. Those of the posts come first, so that a post's position is its pool's. */
export const POOLS = [
  ...ABILITIES,
  'athletics',
  'scuffling',
  'shooting',
  'infiltration',
  'sense_trouble',
  'resist_battle_frenzy',
  ...OTHER_ABILITIES,
] as const;
export type PoolName = (typeof POOLS)[number];

/** Each pool's position. */
export const POOL = Object.fromEntries(POOLS.map((name, at) => [name, at])) as Record<PoolName, number>;
