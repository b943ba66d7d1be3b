system: ashen-stars
kind: combat
sides:
  laser: { members: [{ shooting: 1, gear: [beaconator] }] }
  gang: { members: [{ npc: thug, gun: none, scuffling: 0 }] }
tactics: plain
