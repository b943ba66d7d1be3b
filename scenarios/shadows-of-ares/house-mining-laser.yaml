# Is a mining laser that often breaks better than a handgun?
name: A salvaged mining laser
system: shadows-of-ares
kind: combat
equipment:
  mining-laser: { components: [reflective-3, conductive-3, cooling-3] }
weapons:
  mining-laser: { equipment: mining-laser }
setup: { first: random }
sides:
  squad:
    members: [{ name: Birdie, violence: 2, weapon: handgun, weapon_training: 1 }]
  scavengers:
    members: [{ name: Scavenger, violence: 2, weapon: sword, weapon_training: 1 }]
variants:
  laser: { sides.squad.members.Birdie.weapon: mining-laser, sides.squad.members.Birdie.failure_rate: 7 }
