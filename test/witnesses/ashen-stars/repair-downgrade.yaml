system: ashen-stars
kind: repair
setup: { job: downgrade, pool: 2, max_tests: 3 }
