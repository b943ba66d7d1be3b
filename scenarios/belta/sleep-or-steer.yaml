# Should a crew of four sleep through a three-unit trip?
# Sleepers burn half the fuel, but a navigator halves the days, and the two roll on different parts of the table.
name: Sleep or steer
system: belta
kind: voyage
setup: { ship: pilot-build, captains: 3, units: 3, upgrades: [deepsleep-quarters], awake: 1, asleep: 3 }
variants:
  all-asleep: { setup.awake: 0, setup.asleep: 4 }
  all-awake: { setup.awake: 4, setup.asleep: 0 }
  luxnav: { setup.awake: 0, setup.asleep: 4, setup.upgrades: [deepsleep-quarters, luxnav-ai] }
