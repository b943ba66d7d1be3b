system: ashen-stars
kind: adventure
bolt_ons: { lance: { effects: [{ when: showdown-won, do: award += 2, uses: 2 }, { when: damaged, do: damage -= 1 }] } }
party:
  members:
    - { name: Titus, post: wrench, health: 1, systems_design: 2, effects: [{ when: after-roll, do: roll += 1 }] }
    - { name: Zaan, post: stratco, shooting: 8, effects: [{ when: after-roll, do: roll -= 1 }] }
encounters:
  - { kind: combat, against: { members: [{ npc: apex-predator-monster }] }, who: [Titus], optional: true }
  - { kind: repair, setup: { job: install, bolt_on: lance, max_tests: 1 }, optional: true }
  - { kind: skirmish, tactics: { reroll_wrench: true, wrench_spend: 1 }, against: {} }
