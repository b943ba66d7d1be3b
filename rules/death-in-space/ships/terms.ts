// The words that the ship kinds' schemas and models share.

export const DISTANCES = ['boarding', 'firing', 'identification', 'detection'] as const;
export const [BOARDING, FIRING, IDENTIFICATION, DETECTION] = DISTANCES.keys();

/** What a module does when it is used in a confrontation. */
export const USES = [
  'none',
  'gun',
  'board',
  'emp',
  'harpoon',
  'breach',
  'throw',
  'hack',
  'stealth',
  'grapple',
  'mines',
] as const;
export const [, GUN, BOARD, EMP, HARPOON, BREACH, THROW, HACK, STEALTH, GRAPPLE, MINES] = USES.keys();

/** Frame integrity is a percentage. */
export const FULL_FRAME = 100;

/** The book asks for a few calm hours before a roll for frame recovery, and gives no number (p. 58). */
export const RECOVERY_HOURS = 3;
