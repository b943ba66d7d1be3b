# A crew of four and their ship, for any adventure to name as its party.
members:
  - { name: Niko, dex: 1, tec: 2, hp: 5, weapon: pistol, clips: 2, station: hypervelocity-projectiles }
  - { name: Bowie, bdy: 2, tec: 1, hp: 7, weapon: shotgun, clips: 1, armor: flak-jacket }
  - { name: Isa, dex: 2, svy: 2, hp: 4, weapon: pistol, clips: 2, station: pilot }
  - { name: Ravi, bdy: 1, tec: 1, hp: 6, weapon: melee, gearhead: true }
ship: starting-spacecraft
modules: [hypervelocity-projectiles, hull-plating]
vehicle_parts: 1
holos: 900
