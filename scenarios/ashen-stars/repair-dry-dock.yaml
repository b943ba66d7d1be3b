# Three points of battle damage: what does the wrench gain by hurrying, or by buying cheap parts?
name: A Hammer in dry dock
system: ashen-stars
kind: repair
setup: { job: spec, ship: hammer, points: 3, specs: 2, pool: 14 }
variants:
  hurry: { setup.tactics.save: time }
  scrimp: { setup.tactics.save: money }
