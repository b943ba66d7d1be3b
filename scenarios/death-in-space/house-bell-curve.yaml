# Does a kinder death check, or 2d10 in place of the d20, save lives?
name: Other numbers and dice
system: death-in-space
kind: combat
sides:
  crew:
    members:
      - { name: Mirai, dex: 1, tec: 2, hp: 5, weapon: compact-rifle }
      - { name: Bowie, bdy: 2, hp: 7, weapon: shotgun }
      - { name: Niko, dex: 2, tec: 1, hp: 4, weapon: pistol }
  mercenaries:
    members:
      - { npc: corporate-mercenary, count: 2 }
variants:
  bell-curve: { rules.check_die: 2d10, rules.critical_from: 19 }
  kinder-death: { rules.death_modifier: 4 }
