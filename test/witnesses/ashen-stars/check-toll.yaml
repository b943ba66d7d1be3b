system: ashen-stars
kind: check
setup: { type: toll, pool: 3 }
