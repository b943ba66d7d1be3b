system: ashen-stars
kind: repair
setup: { job: shuttle, pursuer_pool: 7, pool: 2 }
