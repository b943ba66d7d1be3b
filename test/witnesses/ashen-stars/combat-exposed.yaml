system: ashen-stars
kind: combat
sides:
  lasers:
    exposure: moderate-shock
    avoid_difficulty: 8
    members:
      - { shooting: 4, athletics: 12 }
      - { shooting: 4, athletics: 1, exposure: partial-fire }
      - { shooting: 4, athletics: 0, exposure: vacuum }
    tactics: { test_spend: 1 }
  gang: { members: [{ npc: thug, count: 2 }, { npc: shard, scuffling_pattern: [0, 1] }], tactics: plain }
