system: ashen-stars
kind: check
setup: { type: showdown, pool: 3, opponent: { pool: 3 } }
