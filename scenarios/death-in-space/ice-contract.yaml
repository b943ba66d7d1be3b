# Six ice runs to the far zone and back, without a stop for repairs: does a worn hauler last, and do tanks buy time?
name: An ice-hauling contract
system: death-in-space
kind: voyage
setup: { ship: hauler, condition: 3, from: habitable, to: far, trips: 6, maneuvers: 1, svy: 2, refuel: true }
variants:
  fuel-tanks: { setup.modules: [fuel-tanks] }
  repaired-first: { setup.condition: 5 }
