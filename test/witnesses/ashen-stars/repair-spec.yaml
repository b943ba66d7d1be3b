system: ashen-stars
kind: repair
setup: { job: spec, points: 2, pool: 3, hurt: true, max_tests: 5, budget: 20 }
