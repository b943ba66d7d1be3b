# A toll test to avoid a large vessel, small enough to solve.
system: ashen-stars
kind: skirmish
rules: { cripple_points: 2, rock_threshold: 9 }
sides:
  red: { goal: escape, output: 0, crew: [{ post: pilot, pool: 1 }] }
  blue: { ship: freighter, goal: cripple, output: 0, crew: [{ post: gunner, pool: 0 }] }
