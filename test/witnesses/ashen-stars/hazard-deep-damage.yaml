system: ashen-stars
kind: hazard
rules: { rock_degrades: 2 }
setup: { difficulty: 5, pool: 2, output: 0, crew: [{ post: pilot }, { post: wrench, pool: 12 }] }
