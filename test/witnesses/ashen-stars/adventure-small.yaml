system: ashen-stars
kind: adventure
party:
  degraded: [fire-dish]
  bigcreds: 30
  members: [{ name: Titus, post: wrench, systems_repair: 2, systems_design: 3, medic: 1 }, { name: Zaan, athletics: 1 }]
encounters:
  - { kind: check, setup: { type: piggyback, difficulty: 10 }, optional: true }
  - { kind: repair, setup: { max_tests: 2 } }
  - { rest: time-out }
  - { kind: repair, setup: { job: upgrade, max_tests: 1 } }
