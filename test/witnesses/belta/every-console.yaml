system: belta
kind: skirmish
rules: { additional_weapons: damage }
setup: { max_rounds: 12 }
sides:
  red:
    weapons: 3
    upgrades: [hacking-console, drone-bay, additional-weapons]
    hacking_dice: 3
    drone_dice: 3
    crew: [{ console: pilot }, { console: hacking }, { console: drones }, { console: any, count: 3 }]
    tactics: { manoeuvre: jump, first_round: 3, every: 3 }
  blue: { ship: weapons-build, tactics: { manoeuvre: deaden, every: 4 } }
