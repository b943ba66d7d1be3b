system: ashen-stars
kind: combat
setup: { range: 40, ambush: lasers }
sides:
  lasers:
    spread: bunched
    tactics: { setting: lethal }
    members:
      - { shooting: 6, infiltration: 1, poppers: 3, gear: [arc-zapper, handgun, refractive-skin] }
      - { shooting: 6, grenades: 1, gear: [beaconator, ocular-input-analyzer, frequency-transducer] }
      - { shooting: 2, gun: nld-rifle, gear: [distractor-beam, serenitizer-archer, serenitizer-sensei, crick-cracker] }
  mercenaries:
    members:
      - { npc: mercenary, grenades: 1, gear: [aversionizer] }
      - { npc: thug, count: 3 }
