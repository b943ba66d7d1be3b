# How much does one combat drill drone (p. 101) hurt a starting hub with a single gun?
name: A drill drone hunts for parts
system: death-in-space
kind: skirmish
sides:
  crew: { ship: starting-spacecraft, modules: [hypervelocity-projectiles] }
  drone:
    ship: drill-drone
    crew: [{ station: pilot, pc: false }, { station: gun, pc: false }]
    tactics: reckless
