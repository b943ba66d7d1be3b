name: A first shot against a thicker hull
system: rocket-duel
kind: duel
sides:
  red:
    effects: [{ name: Lucky shot, when: hit, if: damage == 1, do: damage += 1d6, uses: 1 }]
  blue: { hull: 12 }
