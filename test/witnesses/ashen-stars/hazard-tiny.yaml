# Small enough to solve.
system: ashen-stars
kind: hazard
rules: { casualty_damage: 1d2 }
setup: { difficulty: 6, output: 1, max_rounds: 3, crew: [{ post: pilot, pool: 1, health: 1, athletics: 0 }] }
