system: ashen-stars
kind: repair
setup: { job: upgrade, upgrade: condition, ship: junker, points: 2, pool: 2, max_tests: 4 }
