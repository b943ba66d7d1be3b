system: ashen-stars
kind: combat
setup: { point_blank: true, max_rounds: 8 }
sides:
  laser: { members: [{ health: 4, shooting: 3 }], tactics: { setting: lethal } }
  gang: { members: [{ npc: gangster, shooting: 1, scuffling: 0 }], cover: full }
