# A rake against a slash, after a reconfiguration and an ambush.
system: ashen-stars
kind: skirmish
setup: { surprise: lasers, surprise_test: ambush }
sides:
  lasers:
    ship: voodoo
    goal: rake
    degraded: [fire-dish]
    systems_design: 1
    reconfigure: { upgrade: [maneuver-dish], degrade: [override-dish] }
  raiders: { ship: speeder, goal: slash }
