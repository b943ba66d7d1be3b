# How many gangsters in ambush does it take to null three Lasers?
name: Gangsters lie in wait
system: ashen-stars
kind: combat
setup: { ambush: gang, range: 15 }
sides:
  lasers:
    cover: exposed
    members:
      - { name: Maggie, athletics: 10, health: 12, shooting: 10, poppers: 1 }
      - { name: Solace, shooting: 4, sense_trouble: 2, poppers: 1 }
      - { name: Titus, athletics: 6, shooting: 4, scuffling: 2 }
  gang:
    members: [{ npc: gangster, count: 4 }]
sweep:
  sides.gang.members.0.count: 2..7
