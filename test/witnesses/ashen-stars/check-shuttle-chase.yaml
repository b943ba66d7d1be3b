system: ashen-stars
kind: check
setup: { type: shuttle-chase, shuttle: blunt, pool: 5, spend: 1, opponent: { pool: 6, spend: 1 } }
