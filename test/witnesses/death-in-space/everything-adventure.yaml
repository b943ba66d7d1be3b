system: death-in-space
kind: adventure
party:
  members:
    - { name: Niko, tec: 1, hp: 4, weapon: pistol, clips: 1, injections: 1, stubborn: true, void_points: 4 }
    - { name: Isa, svy: 1, hp: 3, weapon: grenade, clips: 2, gearhead: true, void_points: 3 }
    - { npc: the-gang, count: 2 }
  ship: light-freighter
  output: 7
  modules: [hypervelocity-projectiles, military-ai, workshop, space-dock]
  components: 1
  holos: 700
encounters:
  - { kind: check, ability: svy, setup: { count: 4, need: 1 }, tactics: { spend_void_at: 1 } }
  - { kind: combat, repeat: 2, against: { members: [{ npc: the-gang, count: 2 }] } }
  - { kind: check, who: Niko, optional: true, setup: { test: infection } }
  - { kind: skirmish, optional: true, against: { modules: [orbital-shotgun] } }
  - { name: Salvage, kind: repair, chance: 0.5, setup: { job: dismantle, ship: nano-pod, condition: 0 } }
  - { name: Gunsmith, kind: repair, weapon_of: Niko, optional: true }
  - { kind: repair, optional: true, setup: { by: either } }
  - { name: Patching, kind: repair, optional: true, setup: { job: recover } }
  - { rest: night, setup: { refuel: true, restock: true } }
  - { kind: voyage, setup: { journey: between-systems, weeks: 1d6*10, trips: 2 } }
