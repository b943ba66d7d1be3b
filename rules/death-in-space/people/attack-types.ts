/** What armor and creatures tell apart (p. 123). */
export const ATTACK_TYPES = ['melee', 'thrown', 'pistol', 'shotgun', 'rifle', 'heavy', 'explosive', 'fire'] as const;
export type AttackType = (typeof ATTACK_TYPES)[number];
