# How much quicker is a gunfight if the hull adds less to a defence, or the dice are bigger?
name: Thinner hulls or bigger dice
system: belta
kind: skirmish
rules: { ram_limit: 0 }
sides:
  crew: { ship: weapons-build }
  raider: { ship: hull-build }
variants:
  hull-points: { rules.hull_defence: points }
  d8s: { rules.console_die: 1d8 }
