# Small enough to solve.
system: belta
kind: skirmish
rules: { console_die: 1d3, hull_base: 1, hp_multiplier: 2 }
setup: { max_rounds: 3 }
sides:
  red: { pilot: 0, crew: [{ console: pilot }] }
  blue: { pilot: 0, crew: [{ console: weapons }] }
