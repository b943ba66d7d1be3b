system: belta
kind: skirmish
sides:
  red: { ship: weapons-build, upgrades: [additional-weapons] }
  blue: { ship: weapons-build, upgrades: [additional-weapons] }
