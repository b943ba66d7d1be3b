system: ashen-stars
kind: skirmish
ships: { own: { fire_dish: 2, output: 10, cargo: 1, upkeep: 6, condition: 1 } }
sides: { ours: { ship: own }, theirs: {} }
