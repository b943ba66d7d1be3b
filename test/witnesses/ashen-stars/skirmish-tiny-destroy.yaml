# An explosion, a tractor beam and an evacuation, small enough to solve.
system: ashen-stars
kind: skirmish
tactics: { style: plain, allow_evacuation: true, athletics_spend: 1 }
rules: { destroy_points: 1, explosion_margin: 1, rock_threshold: 9, instant_destruction: true }
sides:
  red: { ship: hauler, goal: destroy, shuttle_craft: 1, crew: [{ post: gunner, pool: 1, health: 2 }] }
  blue: { goal: destroy, shuttle_craft: 1, crew: [{ post: gunner }, { name: patient, health: -7 }] }
