system: ashen-stars
kind: repair
setup: { job: cargo, points: 2 }
