# Is a railgun worth more than the additional weapons that it replaces?
name: A railgun upgrade
system: belta
kind: skirmish
upgrades:
  railgun:
    price: 3
    effects: [{ name: Railgun, when: hit, if: source == weapons, do: damage *= 2 }]
sides:
  crew: { ship: pilot-build, upgrades: [additional-weapons] }
  raider: { ship: weapons-build, upgrades: [additional-weapons] }
variants:
  railgun: { sides.crew.upgrades: [railgun] }
