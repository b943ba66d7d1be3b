# What would it take to make the Miser worth flying against a Hauler?
# Entries of your own can start from the book's.
name: Refitting the Miser
system: ashen-stars
kind: skirmish
ships:
  miser-gunboat: { from: miser, fire_dish: 2, upkeep: 4 }
  miser-hot-rod: { from: miser, output: 12, upkeep: 4 }
sides:
  lasers: { ship: miser, goal: cripple }
  smugglers: { ship: hauler, goal: cripple }
variants:
  gunboat: { sides.lasers.ship: miser-gunboat }
  hot-rod: { sides.lasers.ship: miser-hot-rod }
