// The build puts constants in place only from a file without imports.

// Where an attack stands.
export const LAUNCHING = 0;
export const ROLLING = 1;
export const ROCKED = 2;
/** The winner's ship is being rocked in return. */
export const STUNG = 3;

// In place of a seat.
export const NOBODY = -1;
export const BOTH = -1;
