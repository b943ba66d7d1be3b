system: ashen-stars
kind: repair
setup: { job: upgrade, upgrade: output, pool: 1, max_tests: 3, tactics: { save: time } }
