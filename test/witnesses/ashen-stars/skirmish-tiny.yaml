# Small enough to solve.
system: ashen-stars
kind: skirmish
tactics: { style: plain, spend: 1 }
rules: { escape_points: 3, disable_weapons_points: 3, casualty_damage: 1d2 }
sides:
  red: { goal: escape, crew: [{ post: gunner, pool: 1, health: 1 }] }
  blue: { goal: disable-weapons, crew: [{ post: gunner, pool: 2 }] }
