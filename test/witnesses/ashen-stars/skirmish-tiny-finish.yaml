# Helpless ships finished off by weak gunners, small enough to solve.
system: ashen-stars
kind: skirmish
tactics: { style: plain, finish_off: true }
rules: { disable_engines_points: 2, disable_weapons_points: 2, rock_threshold: 9 }
sides:
  red: { goal: disable-engines, output: 1, crew: [{ post: gunner, pool: 2 }] }
  blue: { goal: disable-weapons, output: 0, crew: [{ post: gunner, pool: 0 }] }
