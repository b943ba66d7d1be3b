# How much does good play matter, against a crew that always spends the same?
# Twin Runners. The side on default tactics has the worse seat: the other attacks first.
name: Default tactics against fixed spends
system: ashen-stars
kind: skirmish
sides:
  default: { ship: runner, goal: cripple-for-boarding }
  fixed:
    ship: runner
    goal: cripple-for-boarding
    tactics:
      style: plain
      modes: [fire, trickbag, override, maneuver]
      athletics_spend: 2
      heal_at: 4
      medic_spend: 2
      wrench_spend: 3
sweep:
  sides.fixed.tactics.spend: 0..4
  sides.fixed.tactics.output_spend: 0..4
