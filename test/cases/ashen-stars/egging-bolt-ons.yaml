name: "A gun-happy Hammer with bolt-ons, under a softer egging penalty"
system: ashen-stars
kind: skirmish
tactics: plain
rules:
  egg_bonus: 2 # house rule
  rock_threshold: 4 # house rule
sides:
  lasers:
    ship: hammer
    output: 11
    goal: cripple-for-boarding
    bolt_ons: [whomper, sparkler, synchron-charger, kinetic-exciter, asphyxiator]
    tactics:
      modes: [fire, fire, override, trickbag, maneuver]
      spend: 3
      output_spend: 0
      transfer: false
      reroll_at: 0
      degrade: fire-take
      athletics_spend: 2
      strain: 0
      heal_at: 4
      medic_spend: 2
      wrench_spend: 3
      wrench_output: 0
      flee_at: 0
      buy_initiative: true
      use_bolt_ons: eager
  pirates:
    ship: sherlock
    goal: cripple-for-boarding
    bolt_ons: [hailmary, burner]
    tactics:
      modes: [override, maneuver, fire, trickbag]
      spend: 2
      output_spend: 2
      transfer: false
      reroll_at: 0
      degrade: next-take
      athletics_spend: 2
      strain: 0
      heal_at: 4
      medic_spend: 2
      wrench_spend: 3
      wrench_output: 1
      flee_at: 0
      use_bolt_ons: eager
