# Can a new crew get through one evening: two fights, a pursuit and the repairs?
# Each fight's risk is shown beside its risk when met fresh. The variants ask what a rest between the fights is worth.
name: An evening on the Iron Ring
system: death-in-space
kind: adventure
party: parts/crew.yaml
encounters:
  - { name: Airlock, kind: combat, against: { members: [{ npc: the-gang, count: 2 }] } }
  - { name: Breather, rest: night }
  - { name: Docking bay, kind: combat, against: { members: [{ npc: uwa-thug, count: 2 }] } }
  - name: Pursuit
    kind: skirmish
    goal: survive # getting away is good enough
    setup: { distance: identification }
    against:
      ship: scout-ship
      modules: [hypervelocity-projectiles]
      crew: [{ station: pilot, pc: false }, { station: hypervelocity-projectiles, pc: false }]
  - { name: Repairs, kind: repair, if: party.condition < 5, setup: { by: either } }
variants:
  no-rest: { encounters.Breather.chance: 0 }
  safe-haven: { encounters.Breather.rest: safe-haven }
