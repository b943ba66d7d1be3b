# Small enough to solve.
system: space-pirates
kind: skirmish
setup: { max_rounds: 4 }
sides:
  red: { damage_points: 2, pilot: 1, tech: 1, mercenary: 2, shields: 1, aux_energy: 1, boarders: 1, goal: board }
  blue: { damage_points: 2, pilot: 1, mercenary: 3, pirate_dice: 1, quirks: [{ face: 1, agility: 1 }] }
