system: belta
kind: voyage
rules: { encounter_on: 2 }
setup:
  {
    units: 3,
    fuel: 24,
    captains: 3,
    awake: 1,
    asleep: 2,
    powered_upgrades: 1,
    upgrades: [deepsleep-quarters, luxnav-ai],
  }
