system: death-in-space
kind: combat
sides:
  red: { members: [{ count: 3, tec: 1, hp: 6, ml: 8, weapon: shotgun }] }
  blue: { members: [{ count: 3, tec: 1, hp: 6, ml: 8, weapon: shotgun }] }
