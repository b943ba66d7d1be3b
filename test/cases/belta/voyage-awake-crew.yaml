name: Three crew stay awake for three units
system: belta
kind: voyage
tactics: plain
setup:
  { ship: pilot-build, captains: 2, units: 3, awake: 3, asleep: 0, navigator: true, engine: basic, impulse_trips: 2 }
