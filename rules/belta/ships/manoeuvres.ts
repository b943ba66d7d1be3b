/** The pilot's tactics (l. 42-47). */
export const MANOEUVRES = ['none', 'ram', 'jump', 'high-grav-turn', 'hold', 'deaden'] as const;
export const [NONE, RAM, JUMP, TURN, HOLD, DEADEN] = MANOEUVRES.keys();
