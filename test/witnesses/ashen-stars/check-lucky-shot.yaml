system: ashen-stars
kind: check
setup: { type: lucky-shot, difficulty: 8, pool: 12 }
