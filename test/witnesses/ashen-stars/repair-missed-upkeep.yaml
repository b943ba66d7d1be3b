system: ashen-stars
kind: repair
setup: { job: missed-upkeep, missed: 2, pool: 1, max_tests: 3 }
