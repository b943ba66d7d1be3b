# Can the Lasers get away from a pirate pack, and does the ship that they fly matter?
name: Running from two pirates
system: ashen-stars
kind: skirmish
sides:
  lasers: { ship: runner, goal: escape, pool: 10 }
  pirates: { ship: miser, escorts: [miser], goal: cripple-for-boarding, pool: 4 }
sweep:
  sides.lasers.ship: [runner, speeder, rampart, junker]
