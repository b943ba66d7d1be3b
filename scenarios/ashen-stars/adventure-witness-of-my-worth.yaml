# What if the crew walks into every fight in the book's adventure, and how much does a time-out help?
name: The Witness of My Worth, the hard way
system: ashen-stars
kind: adventure
party: parts/lasers.yaml
encounters:
  - name: Durugh
    kind: combat
    against:
      members: [{ npc: adach-shi }, { npc: sallertu }, { npc: horcinius-vitros-vilius, name: Guard, count: 3 }]
  - name: Brawl
    kind: combat
    tactics: { attack: scuffling }
    against:
      members: [{ npc: settler, count: 6 }]
      tactics: { attack: scuffling, flee_at: 2 }
  - { name: Breather, rest: time-out }
  - name: Truck
    kind: combat
    cover: exposed
    setup: { range: 60 }
    against:
      cover: full
      members: [{ npc: streets-and-cordo, name: Scavenger, count: 2 }]
      tactics: { setting: lethal, spend: pattern }
  - name: Canines
    kind: combat
    setup: { ambush: enemy }
    against: { members: [{ npc: mutant-canine, count: 7 }] }
variants:
  no-time-out: { encounters.Breather.rest: medic }
