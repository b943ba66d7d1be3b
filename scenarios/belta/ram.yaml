# Can anything stop a hull build that rams?
# A ram needs no roll, and the default tactics ram whenever that wins the race.
name: A hull build rams a gunship
system: belta
kind: skirmish
sides:
  gunship:
    ship: weapons-build
    upgrades: [additional-weapons]
    crew:
      - { console: pilot, skilled: true }
      - { console: weapons, skilled: true, count: 2 }
      - { console: weapons, count: 2 }
  tug: { ship: hull-build }
variants:
  one-ram-a-fight: { rules.ram_limit: 1 }
  no-rams: { rules.ram_limit: 0 }
  gunship-jumps-away: { sides.gunship.tactics.manoeuvre: jump }
