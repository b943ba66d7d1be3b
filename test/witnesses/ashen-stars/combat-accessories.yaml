system: ashen-stars
kind: combat
tactics: { style: plain, spend: 1, grenade_at: 1 }
sides:
  lasers:
    members:
      - { shooting: 2, gear: [distractor-beam] }
      - { shooting: 1, grenades: 1, gear: [beaconator, ocular-input-analyzer] }
  gang:
    spread: bunched
    members: [{ npc: thug, count: 2 }, { scuffling: 0, health: 2, gun: none, gear: [berserker] }]
