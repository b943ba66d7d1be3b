# Does the crew get home from a cargo run, with no way to mend its hull?
name: The long haul
system: belta
kind: adventure
party: parts/long-haul.yaml
encounters:
  - { name: Outbound, kind: voyage, setup: { units: 2, asleep: 3 } }
  - name: Raider
    kind: skirmish
    if: Outbound.hostile
    against: { ship: weapons-build, crew: [{ console: pilot }, { console: weapons, count: 2 }] }
  - { name: Port, rest: refuel, setup: { days: 7 } }
  - { name: Blockade, kind: check, party: defends, chance: 50%, setup: { weapons: 3, gunners: 3 } }
  - name: Rival
    kind: skirmish
    against: { ship: pilot-build, crew: [{ console: pilot }, { console: weapons, count: 3 }] }
  - { name: Homeward, kind: voyage, setup: { units: 2, asleep: 3 } }
