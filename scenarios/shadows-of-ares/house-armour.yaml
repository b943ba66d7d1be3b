# How many lives does armour save, if it turns each wearer's first critical wound into a regular one?
name: Armoured vac suits
system: shadows-of-ares
kind: combat
setup: { first: random }
sides:
  squad:
    members: [{ name: Martian, count: 3, violence: 2, medicine: 2, weapon: handgun, weapon_training: 1 }]
  guards:
    members: [{ name: Guard, count: 2, violence: 3, weapon: handgun, weapon_training: 3 }]
variants:
  armour:
    sides.squad.effects: [{ name: Armour, when: wounded, if: wound == critical, do: wound = regular, uses: 1 }]
