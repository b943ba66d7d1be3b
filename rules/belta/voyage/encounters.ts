/** The LuxSpace encounters, by their roll in the book (l. 92-108). */
export const ENCOUNTERS = [
  'blank',
  'gravity-well',
  'lux-tide',
  'trader',
  'piscean-school',
  'systems-failure',
  'raider',
  'transmissions',
  'lighthouse',
  'abandoned-ship',
  'nebula',
  'black-hole',
  'lux-raptors',
] as const;

export const [
  BLANK,
  GRAVITY_WELL,
  LUX_TIDE,
  ,
  SCHOOL,
  FAILURE,
  RAIDER,
  TRANSMISSIONS,
  ,
  ,
  NEBULA,
  BLACK_HOLE,
  RAPTORS,
] = ENCOUNTERS.keys();
