# When the shuttle docks in Welcome to the Ring, how many thugs can the crew hold off from behind crates?
name: Ragosa shoots first
system: death-in-space
kind: combat
setup: { first: uwa, distance: 20 }
sides:
  crew:
    members:
      - { name: Mirai, dex: 1, tec: 2, hp: 5, weapon: compact-rifle, cover: partial }
      - { name: Bowie, bdy: 2, hp: 7, weapon: shotgun, armor: flak-jacket, cover: partial }
      - { name: Niko, bdy: -1, dex: 2, tec: 1, hp: 4, weapon: pistol, cover: partial }
      - { name: Sura, bdy: 1, dex: -1, hp: 6, weapon: pistol, injections: 1 }
  uwa:
    members:
      - { npc: suro-ragosa, leader: true }
      - { npc: uwa-thug, count: 3 }
sweep:
  sides.uwa.members.1.count: 1..6
