# Two points of battle damage: what does the wrench gain by hurrying, or by buying cheap parts?
name: A Runner in dry dock
system: ashen-stars
kind: repair
setup: { job: spec, ship: runner, points: 2, pool: 11 }
variants:
  hurry: { setup.tactics.save: time }
  scrimp: { setup.tactics.save: money }
