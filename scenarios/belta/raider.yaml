# Will the table's raider (encounter 6) beat a new crew?
# The book gives raiders no stats, so this one is a starting ship with an extra gun.
name: A new crew meets a raider
system: belta
kind: skirmish
sides:
  crew:
    ship: pilot-build
    crew:
      - { console: pilot, skilled: true }
      - { console: weapons, skilled: true }
      - { console: any, count: 3 }
  raider:
    ship: weapons-build
    upgrades: [additional-weapons]
    crew: [{ console: pilot }, { console: weapons, count: 2 }]
