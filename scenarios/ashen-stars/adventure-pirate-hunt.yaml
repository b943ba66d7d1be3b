# Can the crew cross a storm, run down a pirate, board her and still pay for the repairs?
name: A pirate hunt
system: ashen-stars
kind: adventure
party: parts/lasers.yaml
encounters:
  - {
      name: Trip,
      kind: check,
      ability: helm_control,
      setup: { type: travel, route: adjacent-clusters },
      optional: true,
    }
  - { name: Storm, kind: hazard, setup: { difficulty: 5 }, chance: 0.5 }
  - { rest: time-out }
  - name: Pirate
    kind: skirmish
    goal: cripple-for-boarding
    against: { ship: speeder, goal: cripple-for-boarding, pool: 6 }
  - { rest: medic }
  - name: Boarding
    kind: combat
    against: { members: [{ npc: pirate-officer, count: 2 }, { npc: pirate-crew, count: 4 }] }
  - { rest: days, setup: { days: 3 } }
  - { name: Dock, kind: repair, if: party.degraded > 0, optional: true }
