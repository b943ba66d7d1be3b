# When does a gunfight never end?
# The hull is added to every defence and the marks of 1s pile up, so small crews soon cannot hurt each other.
name: Stalemates without ramming
system: belta
kind: skirmish
rules: { ram_limit: 0 }
sides:
  crew:
    ship: weapons-build
    crew: [{ console: pilot }, { console: weapons, count: 1 }]
  raider:
    ship: pilot-build
    crew: [{ console: pilot }, { console: weapons, count: 1 }]
sweep:
  sides.crew.crew.1.count: 1..3
  sides.raider.ship: all
  rules.ones: [fight, next-roll]
