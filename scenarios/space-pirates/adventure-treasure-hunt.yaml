# Does the crew get through the Treasure Hunt, and which scene stops it?
name: The Treasure Hunt
system: space-pirates
kind: adventure
party: parts/stardusts-crew.yaml
rules: { kraken_dodge: agility }
encounters:
  - { name: Map, kind: check, profile: tech, setup: { difficulty: average }, optional: true }
  - { name: Thugs, kind: combat, setup: { attacker: enemy }, against: { members: [{ npc: thug, count: 3 }] } }
  - { rest: break }
  - { name: Zamtor, kind: skirmish, goal: board, against: { ship: old-cargo-vessel } }
  - name: Aboard
    kind: combat
    if: Zamtor.party.boarded
    against: { members: [{ npc: zamtor-mercenary, count: 2 }, { npc: zamtor }] }
  - { name: Repairs, kind: repair, if: party.damage > 0, setup: { max_attempts: 3 }, optional: true }
  - { rest: hour, setup: { length: 4 } }
  - { name: Kraken, kind: skirmish, against: { ship: meteor-kraken } }
