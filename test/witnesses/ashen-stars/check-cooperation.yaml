system: ashen-stars
kind: check
setup: { type: cooperation, difficulty: 9, pool: 2, others: [{ pool: 3 }, { pool: 4, spend: 2 }] }
