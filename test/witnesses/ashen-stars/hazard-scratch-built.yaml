system: ashen-stars
kind: hazard
ships: { own: { fire_dish: 2, output: 10, cargo: 1, upkeep: 6, condition: 1 } }
setup: { ship: own }
