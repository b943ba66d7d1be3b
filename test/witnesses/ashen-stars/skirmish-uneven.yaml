# An ally on one side and escorts on the other.
system: ashen-stars
kind: skirmish
sides:
  lasers: { goal: disable-engines, allies: 1, pool: 12 }
  pirates: { ship: miser, goal: rake, escorts: [miser, hammer] }
