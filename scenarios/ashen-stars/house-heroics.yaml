# What are an ion lance, a last stand and going all in each worth?
name: Three abilities as effects
system: ashen-stars
kind: skirmish
sides:
  lasers: { ship: hammer, goal: cripple-for-boarding }
  raiders: { ship: runner, goal: cripple-for-boarding }
variants:
  ion-lance:
    sides.lasers.effects:
      - { name: Ion lance, when: showdown-won, if: mode == fire, do: enemy.output -= 3 }
  last-stand:
    sides.lasers.effects:
      - { name: Last stand, when: rocked, if: enemy.points >= 12, do: self.output += 1d6, uses: 1 }
  all-in:
    sides.lasers.effects:
      - name: All in
        when: before-showdown
        if: self.target - self.points <= 3
        do: self.tactics.spend = 99; self.tactics.output_spend = 99
