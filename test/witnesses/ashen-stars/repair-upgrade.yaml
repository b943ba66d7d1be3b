system: ashen-stars
kind: repair
setup: { job: upgrade, ship: hammer, points: 2, pool: 3, bigcreds: 3, max_tests: 4 }
