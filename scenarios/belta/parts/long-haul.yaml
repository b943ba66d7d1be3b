# A party: a ship, its crew and its tank.
ship: pilot-build
captains: 2
upgrades: [deepsleep-quarters, additional-weapons]
crew:
  - { console: pilot, skilled: true }
  - { console: weapons, skilled: true }
  - { console: any, count: 3 }
