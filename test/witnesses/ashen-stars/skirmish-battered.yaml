# Frail crews with every trait, who egg their attacks and mend under fire.
system: ashen-stars
kind: skirmish
tactics: { modes: [fire, fire, maneuver, override, trickbag], mend: fire-take, degrade: fire-take }
rules: { reroll_limit: 2 }
sides:
  lasers:
    goal: cripple-for-boarding
    output: 3
    health: 2
    athletics: 3
    pool: 4
    crew:
      - { post: gunner, boost: 1, dauntless: true }
      - { post: pilot, biofueler: true, health: 8, athletics: 20, battle_console: 3 }
      - { post: hailer, regenerate: 2 }
      - { post: stratco, pool: 20 }
      - { post: wrench, medic: 2 }
      - { post: medic, probability_override: 9 }
  raiders: { goal: cripple-for-boarding, health: 1, athletics: 0, pool: 9 }
