system: ashen-stars
kind: repair
setup: { job: install, pool: 2, max_tests: 3 }
