system: ashen-stars
kind: check
setup: { type: zero-sum, pool: 3, others: [{ pool: 3 }, { pool: 5, spend: 2 }] }
