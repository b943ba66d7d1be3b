# How bad can a minefield be before a ship fresh from a fight comes to grief in it?
# The pilot has 3 Helm Control left, the crew is winded, and the engines are already damaged.
name: A minefield after a fight
system: ashen-stars
kind: hazard
setup: { ship: miser, output: 2, pool: 3, athletics: 2, health: 4, degraded: [maneuver-take] }
sweep:
  setup.difficulty: 4..11
