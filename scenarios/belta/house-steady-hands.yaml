# What if gunners shook off one mark at the end of each round?
name: Marks that wear off
system: belta
kind: skirmish
rules: { ram_limit: 0 }
sides:
  crew: { ship: weapons-build }
  raider: { ship: pilot-build }
variants:
  steady-hands:
    effects: [{ name: Steady hands, when: end-of-round, if: self.weapons_marks > 0, do: self.weapons_marks -= 1 }]
