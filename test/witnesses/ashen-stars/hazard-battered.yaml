# A frail crew with every trait, in an old ship.
system: ashen-stars
kind: hazard
setup:
  ship: junker
  difficulty: 7
  output: 4
  health: 1
  athletics: 2
  tactics: { spend: 1, output_spend: 2, biofuel: 2 }
  crew:
    - { post: pilot, pool: 1, dauntless: true }
    - { post: wrench, pool: 9, regenerate: 2, health: 6 }
    - { name: engineer, biofueler: true, health: 8, helm_control: 3 }
    - { name: seer, probability_override: 9 }
