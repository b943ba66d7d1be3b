system: ashen-stars
kind: adventure
rules: { time_out_pools: 1 }
party:
  bolt_ons: [sparkler]
  members:
    - { name: Titus, health: 3, scuffling: 4, shooting: 2, systems_design: 4, boosts: [athletics] }
    - { name: Zaan, post: medic, health: 12, shooting: 8 }
encounters:
  - { kind: check, who: Titus, setup: { difficulty: 6, spend: 2 }, optional: true }
  - { kind: combat, against: { members: [{ npc: mutant-canine }] }, optional: true }
  - { rest: sick-bay }
  - { kind: repair, setup: { job: install, bolt_on: whomper, max_tests: 1 }, optional: true }
  - { kind: repair, setup: { job: uninstall, bolt_on: sparkler, max_tests: 1 }, optional: true }
  - { kind: repair, setup: { job: downgrade, max_tests: 1 }, downgrade: fire-take, optional: true }
  - { kind: skirmish, against: {} }
