system: death-in-space
kind: combat
rules: { trap_save: dex, damper_seconds: 20, membrane_seconds: 20 }
setup: { distance: 40, room: 20, trap: photoreceptor-flash }
sides:
  crew:
    members:
      - { name: Wall, hp: 8, armor: riot-shield }
      - { name: Gun, hp: 8, weapon: marksman-barrel, armor: flak-jacket }
      - { name: Crate, hp: 8, weapon: shotgun, shots: 1, cover: partial, armor: flak-jacket }
      - { name: Ghost, hp: 8, weapon: pistol, void_points: 2, mutations: [crystal-membrane], load: 14 }
  raiders:
    members:
      - { npc: port-fanatic, count: 2 }
      - { npc: corporate-mercenary, cover: partial }
      - { npc: the-loner, cover: partial }
    tactics: reckless
